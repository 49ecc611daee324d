"""Files and pastes, to and from engine values."""
