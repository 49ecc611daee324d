"""The page at /positions."""
