"""The lesson player: steps drawn as frames."""
