"""What people do unprompted."""
