"""Questions about a step. The engine supplies every answer."""
