"""A live class as a value, and the commands that change it."""
