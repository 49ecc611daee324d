"""A game against bots, and its coach."""
