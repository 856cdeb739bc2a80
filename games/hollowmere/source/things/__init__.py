"""What the player finds, carries and opens. Each is at its real size and faces -Y."""
