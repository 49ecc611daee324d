"""A lesson's file, and the steps that it lays out."""
