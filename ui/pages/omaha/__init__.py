"""The page at /omaha."""
