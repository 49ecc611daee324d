"""The page at /odds."""
