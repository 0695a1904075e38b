"""What people type that is neither a command nor a move."""
