"""A hand from the blinds to the showdown: its states, and what is legal in each."""
