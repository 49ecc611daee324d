"""Live classes on the server: their storage, their sockets and their routes."""
