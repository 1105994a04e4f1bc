"""What can happen in a campaign. No I/O: the clock and the dice are passed in."""
