"""What a player's attempt counts as."""
