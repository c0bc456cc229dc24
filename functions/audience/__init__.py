"""The audience's function, which counts members and tells them, off the table's path."""
