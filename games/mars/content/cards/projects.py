"""The standard projects other than Sell Patents, by option id."""

from games.mars.content.cards.card import Project
from games.mars.content.terms import ENERGY, MC, TEMPERATURE, VENUS_SCALE, Tile
from games.mars.content.vocabulary import BuildColony, GainTR, Place, Prod, Raise

PROJECTS = {
    "power-plant": Project(401, "Power Plant", 11, play=[Prod(ENERGY, 1)]),
    "asteroid": Project(402, "Asteroid", 14, play=[Raise(TEMPERATURE)]),
    "air-scrapping": Project(403, "Air Scrapping", 15, play=[Raise(VENUS_SCALE)]),
    "buffer-gas": Project(404, "Buffer Gas", 16, play=[GainTR(1)]),
    "colony": Project(408, "Build Colony", 17, play=[BuildColony()]),
    "aquifer": Project(405, "Aquifer", 18, play=[Place(Tile.OCEAN)]),
    "greenery": Project(406, "Greenery", 23, play=[Place(Tile.GREENERY)]),
    "city": Project(407, "City", 25, play=[Place(Tile.CITY), Prod(MC, 1)]),
}
