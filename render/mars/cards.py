"""What Mars's cards look like."""

from games.mars.content.cards.card import Active, Automated, ColonyTile, Corporation, EventCard, Prelude, Project
from games.mars.text.faces import KINDS, SUMMARY
from render.cards.style import CardStyle
from render.kit.theme import Colour
from render.mars.icons import icon

COLOURS: dict[str, Colour] = {
    KINDS[Automated]: (84, 190, 104),
    KINDS[Active]: (76, 150, 244),
    KINDS[EventCard]: (238, 98, 72),
    KINDS[Corporation]: (232, 196, 104),
    KINDS[Project]: (196, 148, 104),
    KINDS[Prelude]: (232, 120, 196),
    KINDS[ColonyTile]: (156, 136, 240),
    SUMMARY: (112, 124, 160),
}
STYLE = CardStyle(COLOURS, icon)
