"""What a game knows of the room: seats, sides and the dealer."""
