"""Answers that are numbers or dates, and how a file writes them."""
