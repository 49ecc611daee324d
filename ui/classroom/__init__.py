"""The pages of a live class. They are plain routes, and each is sent to as named parts."""
