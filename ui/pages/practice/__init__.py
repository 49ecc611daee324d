"""The page at /practice."""
