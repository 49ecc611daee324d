"""The page at /hand."""
