"""What a recorded deal says about how it was played."""
