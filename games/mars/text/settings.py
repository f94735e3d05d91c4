"""The choices at set-up."""

from collections.abc import Sequence
from typing import Any

from engine.game import Setting
from engine.packs import Pack
from engine.wording import Label

SETTINGS = (
    Setting(
        "corporations",
        "Corporations",
        {
            "any": Label("Any two", "Choose between two of all 17"),
            "venus": Label("One Venus, one other", "Choose between a Venus Next corporation and one of the other 12"),
            "beginner": Label("Beginner Corporation", "42 M€ and ten free cards, with no choice to make"),
        },
    ),
    Setting(
        "government",
        "World Government",
        {
            "on": Label("Helps", "One free terraforming step after every generation but the last"),
            "off": Label("None", "No free steps: much harder"),
        },
    ),
    Setting(
        "goal",
        "Goal",
        {
            "terraform": Label("Terraform Mars and Venus", "Complete temperature, oxygen, oceans and Venus"),
            "tr63": Label("TR 63", "Reach a terraform rating of 63; adds the Buffer Gas project"),
        },
    ),
)


def settings(pack: Pack[Any] | None) -> Sequence[Setting]:
    return SETTINGS
