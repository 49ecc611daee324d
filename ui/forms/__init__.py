"""Forms and links that more than one page reads."""
