"""The page at /compare."""
