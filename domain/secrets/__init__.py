"""What each audience may know, and the lines in which it reads an action."""
