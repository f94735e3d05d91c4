"""The game's fixed terms. Kinds, colours, symbols and sides are stored as positions in these tuples."""

SHIP, TECH, PLANET = range(3)
KINDS = ("ship", "tech", "planet")
COLOURS = ("red", "blue", "green", "yellow")
"""The colour that pays for each kind, then the wild one."""
WILD = 3
SYMBOLS = ("Explore", "Expand", "Exploit", "Exterminate")
SIDES = ("logistic", "operational")
HIGHEST_TOTAL = 4
"""A combat total above this counts as this."""
MARKERS = 2
"""Phase markers in the resource deck; each is a card from the ship deck."""
