from engine import packs
from tests.playthrough import positions


def test_achievements_are_distinct_and_can_be_judged_on_any_ending(game):
    *_, last = positions(game, 1)
    view = last.view()
    assert len({one.id for one in game.achievements}) == len({one.name for one in game.achievements}) >= 8
    assert all(" " not in one.id and one.is_met(view) in (True, False) for one in game.achievements)
    assert game.result(view).faction in game.factions(packs.stock(game))


def test_levels_are_the_level_setting_from_easiest_to_hardest(game):
    choices = next(one.choices for one in game.settings(packs.stock(game)) if one.id == "level")
    shares = [level.coach_wins for level in game.levels]
    assert {level.id for level in game.levels} == set(choices)
    assert next(iter(choices)) == "standard"
    assert len(shares) >= 5
    assert shares == sorted(shares, reverse=True)
