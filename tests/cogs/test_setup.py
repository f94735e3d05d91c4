import pytest

from engine.game import Preset, Setting
from engine.wording import Label
from services.catalog import Catalog
from tests import toy
from tests.cogs.club import labels_of, menus_of, text_of
from tests.support import load


def numbered(name, count, rare=False):
    return Setting(name.lower(), name, {f"c{n}": Label(f"No. {n}", f"About {n}") for n in range(count)}, rare)


class ManySettings(toy.HeapGame):
    presets = (Preset("rich", "Rich and huge", {"faction": "rich", "hand": "40"}),)

    def settings(self, pack):
        common = [numbered(name, 2) for name in ("Alpha", "Beta", "Gamma", "Delta", "Epsilon")]
        rare = [numbered("Patron", 30, rare=True), *(numbered(name, 5, rare=True) for name in ("Map", "Pace", "Luck"))]
        return [*rare, *super().settings(pack), *common]


pytestmark = pytest.mark.club(catalog=Catalog({"heap": ManySettings()}, {"heap": toy.paint}))


async def test_quick_start_is_one_press_with_eleven_settings(club):
    await club.ann.slash(club.table, "play", game="heap", here=True)
    assert "Patron" not in text_of(club.live())
    assert {"Epsilon: No. 0", "More options"} <= set(labels_of(club.live()))
    await club.press("Quick start")
    assert "Round 1" in text_of(club.live())


async def test_rare_settings_are_behind_more_options_and_reach_the_game(club):
    await club.ann.slash(club.table, "play", game="heap", here=True)
    await club.press("More options")
    await club.press("Patron: No. 27")
    assert [len(menu.options) for menu in menus_of(club.live())] == [25, 5, 5, 5]
    await club.press("More options")
    await club.press("Luck: No. 3")
    await club.press("Main options")
    assert "**Patron:** No. 27\n**Luck:** No. 3" in text_of(club.live())
    await club.press("Start")
    options = (await load(club.services, (await club.row()).id)).options
    assert (options["patron"], options["luck"], options["map"]) == ("c27", "c3", "c0")


async def test_a_preset_starts_in_one_press_and_is_remembered_for_that_player_alone(club):
    await club.ann.slash(club.table, "play", game="heap", here=True)
    await club.press("▶ Rich and huge")
    assert (await club.row()).faction == "Rich"
    await club.finish()
    await club.ann.slash(club.table, "play", game="heap", here=True)
    assert "*As in your last game:*\n**Faction:** Rich" in text_of(club.live())
    await club.press("Quick start")
    assert (await club.finish()).chosen["hand"] == "40"
    assert (await club.start(seed="same for all")).chosen["hand"] == "3"
    assert (await club.start(club.bob, club.channel("other"))).chosen["hand"] == "3"
