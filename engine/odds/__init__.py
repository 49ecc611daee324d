"""Showdown odds and pot odds, both exact."""
