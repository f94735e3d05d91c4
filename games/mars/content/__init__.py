"""The printed game as data: cards, the vocabulary that they are declared in, the map and the fixed figures."""
