"""The page at /glossary."""
