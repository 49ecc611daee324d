"""The course as data files, and the teaching logic around the engine."""
