"""Odds, what-ifs and highlights: the rules, run on what was not played."""
