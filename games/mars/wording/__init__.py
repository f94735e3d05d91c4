"""All that Mars says to a player."""


class MarsWording:
    pass
