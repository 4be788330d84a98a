"""A file a room, named by its id. Each offers `SALA`."""
