"""A hand's figures, for tables and charts."""
