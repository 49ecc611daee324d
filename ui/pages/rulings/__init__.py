"""Settling a dispute: what a move counted as, and what happens if…"""
