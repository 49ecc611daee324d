"""The page at /worksheet."""
