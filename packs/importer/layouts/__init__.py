"""Where the questions and answers stand in a table or a text, whatever its format."""
