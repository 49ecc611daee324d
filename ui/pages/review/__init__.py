"""The page at /review."""
