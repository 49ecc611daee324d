"""Marking an answer to a pot problem, and naming the mistake in it."""
