"""The socket's named routes. The stack and the local gateway both take them from here."""

NAMED_ROUTES = ("create", "join", "resume", "claim", "move", "nudge", "sync", "record", "members")
