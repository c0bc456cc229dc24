"""Those who play along. The table never waits for them, and their moves never touch it."""
