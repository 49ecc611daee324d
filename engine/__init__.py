"""The rules of poker as pure values and functions. Knows nothing of pages or tables."""
