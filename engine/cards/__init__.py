"""Cards, the games that are played with them, and which hand is better."""
