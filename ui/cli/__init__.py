"""The `pokersteps` command."""
