"""Reads the files that people keep questions in. Start at `preview`.

None of this ships with the game's function.
"""
