"""The page at /build."""
