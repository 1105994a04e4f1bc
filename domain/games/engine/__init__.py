"""The engine that plays a definition: Robur, its sister games, and any game that a GM describes.

`rules.py` is what its other modules ask about the game, and `assembly.py` makes a `Game` of them.
"""
