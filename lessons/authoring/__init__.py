"""Hands of one's own: built, imported, or branched off a lesson."""
