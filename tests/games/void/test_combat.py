"""Attacks on The Void and on alien systems, and artifacts."""

import pytest

from engine.prompts import IllegalAnswerError
from games.void.content.terms import SYMBOLS
from games.void.rules import combat, empire, rewards
from games.void.rules.moves import TARGETS
from tests.games.void.helpers import (
    alien,
    artifact,
    events,
    fill,
    leave,
    logistic,
    names,
    offered,
    operational,
    paused,
    play,
    project,
    stack,
    table,
    void_turn,
)

FIVE_RED = ("3R/2B", "2R/2G", "3G/2B")


def fate(s):
    return "dmg" if s.projects else "lost" if not (s.empire[0] or s.void_cards) else "absorbed" if s.void_cards else ""


@pytest.mark.parametrize(
    ("number", "vp", "blockades", "harm"), [(4, 1, 2, ""), (3, 0, 1, ""), (2, 0, 1, "dmg"), (1, 0, 0, "absorbed")]
)
def test_26_28_to_31_attacking_the_void_at_any_empire_size(number, vp, blockades, harm):
    s = table(*FIVE_RED)
    ship = operational(s, "Tender")
    stack(s, number)
    play(s, "offensive", f"void:{ship}")
    assert (s.vp, s.blockades, fate(s), len(s.discards)) == (vp, blockades, harm, 3)


ALIENS = {
    # VP, credits, artifacts and the ship's fate, for totals of 2 to 4.
    "Silent Ring": [(0, 0, 0, "lost"), (0, 0, 0, "dmg"), (0, 1, 0, "")],
    "Drift Hive": [(0, 0, 0, "dmg"), (0, 0, 0, "dmg"), (0, 2, 0, "")],
    "Black Citadel": [(0, 0, 0, "lost"), (0, 0, 0, "lost"), (1, 0, 0, "")],
    "Glass Reef": [(0, 0, 0, "dmg"), (0, 0, 0, "dmg"), (1, 0, 0, "")],
    "Tomb Star": [(0, 0, 0, "lost"), (1, 0, 0, "dmg"), (0, 0, 0, "")],
    "Scrap Nebula": [(0, 2, 0, "dmg"), (0, 0, 0, ""), (0, 1, 0, "")],
}


@pytest.mark.parametrize("name", ALIENS)
def test_each_alien_systems_table_with_a_total_above_four_as_four_and_that_it_goes_to_the_bottom(name):
    results = []
    for ship, number in [("Tender", 1), ("Tender", 2), *(("Probe", number) for number in range(1, 5))]:
        s = table(*FIVE_RED)
        attacker = operational(s, ship)
        alien(s, name)
        artifact(s, "Star Vault", held=False)
        stack(s, number)
        play(s, "offensive", f"alien:{attacker}")
        results.append((s.vp, s.credits - 8, len(s.artifacts), fate(s)))
        assert s.content.aliens[s.aliens[0]].name == name
    assert results == [ALIENS[name][0], *ALIENS[name], ALIENS[name][-1], ALIENS[name][-1]]


@pytest.mark.parametrize(
    ("ship", "powers"),
    [
        ("Tender", (0, 0, 2)),
        ("Raider", (1, 1, 1)),
        ("Probe", (2, 0, 0)),
        ("Picket", (1, 1, 2)),
        ("Ark", (1, 1, 1)),
        ("Lancer", (2, 1, 1)),
        ("Freighter", (0, 0, 0)),
        ("Corsair", (1, 1, 1)),
        ("Minelayer", (1, 2, 1)),
        ("Flagship", (2, 2, 2)),
    ],
)
def test_each_ships_power_against_aliens_against_the_void_and_in_defence(ship, powers):
    s = table()
    operational(s, "Probe")  # its perk is its own
    built = s.in_empire(operational(s, ship))
    logistic(s, "Targeting Net")
    added = [combat.power(s, built, fight) for fight in ("alien", "void", "defence")]
    assert added == [powers[0] + 1, powers[1] + 1, powers[2]]


@pytest.mark.parametrize(("number", "credits"), [(4, 4 + 2), (3, 0)])
def test_a_hit_pays_the_ships_perk_and_technologies(number, credits):
    s = table(*FIVE_RED)
    ship = operational(s, "Freighter")
    operational(s, "Corsair")
    logistic(s, "Prize Crews")
    stack(s, number)
    play(s, "offensive", f"void:{ship}")
    assert s.credits - 8 == credits


def test_in_an_offensive_each_ship_attacks_once_and_the_player_may_stop_after_any():
    s = table(*FIVE_RED)
    ark, flagship = operational(s, "Ark"), operational(s, "Flagship")
    logistic(s, "Raider")
    match = paused(s, "offensive")
    assert set(match.prompt.options) == {f"{target}:{ship}" for target in TARGETS for ship in (ark, flagship)}
    match.play(f"void:{flagship}")
    assert match.prompt.options == [f"void:{ark}", "stop"]
    match.play("stop")
    assert (match.prompt.key, len(events(s, "attacked"))) == ("discard", 1)


@pytest.mark.parametrize(("choice", "vp"), [("void:{}", 1), ("stop", 0)])
def test_an_operational_ship_may_attack_for_free_as_it_enters(choice, vp):
    s = table(*FIVE_RED)
    ship = project(s, "Flagship")
    stack(s, 4)
    paused(s, f"build:{ship}", "operational", choice.format(ship))
    assert (s.vp, len(s.hand)) == (vp, 1)


def test_a_ship_rebuilt_in_the_turn_it_attacked_cannot_attack_again_until_the_next():
    s = table(*FIVE_RED)
    ship, forge = operational(s, "Tender"), artifact(s, "Seed Forge")
    stack(s, 2)
    match = paused(s, "offensive", f"void:{ship}", (f"artifact:{forge}",), "operational")
    assert match.prompt.key == "discard"
    match.play(())
    void_turn(s)
    assert names(s, combat.ready_ships(s)) == ["Tender"]


def test_a_damaged_ship_is_rebuilt_for_less_with_repair_and_picks_its_side_afresh():
    s = table("2R/2G")
    logistic(s, "Repair Drones")
    damaged, _ = project(s, "Ark", damaged=True), project(s, "Raider")
    assert [empire.project_cost(s, each) for each in s.projects] == [2, 5]
    assert play(s, f"build:{damaged}").prompt.options == ("logistic", "operational")


def test_an_artifact_reward_is_a_point_when_none_are_left():
    s = table()
    s.used_artifacts, s.artifact_deck = s.artifact_deck, []
    rewards.draw_artifact(s)
    assert (s.vp, s.artifacts) == (1, [])


def test_with_no_card_anywhere_a_draw_counts_as_one():
    s = table()
    fill(s, 9)
    ship = operational(s, "Flagship")
    leave(s, 0)
    s.hand, s.discards = s.discards, []
    void_turn(s)
    assert events(s, "defended") == [(ship, 1, 2)]


def test_seed_forge_completes_a_project_for_nothing_and_is_not_the_action():
    s = table()
    logistic(s, "Survey Corps")
    project(s, "Ark")
    planet, forge = project(s, "Bastion", "3G/2R"), artifact(s, "Seed Forge")
    stack(s, *[next(name for name in SYMBOLS if name != SYMBOLS[s.card(planet).symbol])] * 3)
    match = play(s, f"artifact:{forge}", str(planet), "operational")
    assert (match.prompt.key, s.vp, len(s.stock()), len(s.discards), s.artifacts) == ("action", 2, 3, 1, [])


def test_seed_forge_needs_a_project():
    s = table()
    assert f"artifact:{artifact(s, 'Seed Forge')}" not in offered(s)


def test_time_lens_gives_a_discard_a_draw_and_another_action():
    s = table("3R/2B", "3G/2B")
    lens = f"artifact:{artifact(s, 'Time Lens')}"
    match = paused(s, "trade:red", (lens,), (str(s.hand[1]),))
    assert (match.prompt.key, len(s.hand), len(s.discards), s.counter, s.round) == ("action", 3, 2, 0, 1)
    match.play("pass")
    match.play(())
    assert s.voids_turn


def test_an_artifact_cannot_be_picked_together_with_discards():
    s = table("3R/2B")
    vault = artifact(s, "Star Vault")
    with pytest.raises(IllegalAnswerError, match="on its own"):
        play(s, "pass", (str(s.hand[0]), f"artifact:{vault}"))


def test_matter_well_adds_six_outside_the_limit_and_only_when_cards_fall_short():
    s = table("3R/2B", "2R/2G")
    for name in ("Tender", "Raider", "Picket", "Corsair", "Lancer", "Probe"):
        operational(s, name)
    artifact(s, "Matter Well")
    play(s, f"build:{project(s, 'Ark')}")
    assert (s.hand, s.artifacts) == ([], [])
    s = table("3R/2B", "2R/2G")
    well = artifact(s, "Matter Well")
    play(s, f"build:{project(s, 'Ark')}")
    assert s.artifacts == [well]


def test_matter_well_can_pay_alone_but_not_trade_or_prepare():
    s = table()
    artifact(s, "Matter Well")
    ship, s.credits = project(s, "Ark"), 0
    assert offered(s) == [f"build:{ship}", "recover", "pass", "discard"]


def test_stasis_key_skips_the_counter_and_the_attack_for_one_round():
    s = table()
    fill(s, 10)
    s.counter, s.blockades = 3, 1
    play(s, f"artifact:{artifact(s, 'Stasis Key')}", "pass")
    void_turn(s)
    assert (s.counter, s.blockades, s.void_cards) == (3, 1, [])
    void_turn(s)
    assert (s.counter, s.blockades) == (0, 0)


@pytest.mark.parametrize(("name", "gain"), [("Star Vault", (7, 0)), ("Gravity Snare", (0, 3))])
@pytest.mark.parametrize("after", [False, True])
def test_star_vault_and_gravity_snare_work_once_before_or_after_the_action(name, gain, after):
    s = table()
    use = f"artifact:{artifact(s, name)}"
    play(s, *(("pass", (use,)) if after else (use,)))
    assert ((s.credits - 8, s.blockades), s.artifacts) == (gain, [])


def test_glyph_archive_scores_as_it_is_drawn_and_counts_as_drawn():
    s = table("3R/2B", "3R/2G")
    artifact(s, "Glyph Archive", held=False)
    play(s, "recover")
    assert (s.vp, s.artifacts, empire.count(s, "artifacts drawn")) == (2, [], 1)
