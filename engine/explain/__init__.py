"""Sentences made from verdicts and events. Nothing here decides a rule."""
