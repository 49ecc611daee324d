"""Everything a person sees: pages, frames, charts and the command line."""
