"""The room round a game: who is in it, who hosts it, and what each may do and see."""
