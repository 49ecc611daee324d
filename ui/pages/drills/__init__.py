"""The page at /drills."""
