"""The page at /pots."""
