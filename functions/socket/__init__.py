"""The game's function: what each message on the socket does."""
