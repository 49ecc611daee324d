"""Sets of questions, made from a seed."""
