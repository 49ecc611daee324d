"""The page at /cheat-sheet."""
