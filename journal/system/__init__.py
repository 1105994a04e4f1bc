"""What the program takes from the computer that it runs on: settings, signals and progress."""
