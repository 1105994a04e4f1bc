"""What the program takes from the computer that it runs on: settings, signals, the clock and dice."""
