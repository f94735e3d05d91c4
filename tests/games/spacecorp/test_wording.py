"""What the player is told."""

from typing import get_args

import pytest
from msgspec import structs

from engine.match import Match, first_state
from engine.simulation import play_out
from games.spacecorp.game import GAME
from games.spacecorp.rules.events import GameEvent
from games.spacecorp.state import NONE, RIVAL
from games.spacecorp.text.labels import fitted
from games.spacecorp.text.narration import narrate
from tests.games.spacecorp.helpers import STOCK, WORDING, Table, base, colony, progress


@pytest.mark.parametrize("kind", get_args(GameEvent), ids=lambda kind: kind.__name__)
def test_every_kind_of_event_has_a_sentence(kind):
    words = {"reason": "deck", "choice": "standard", "wheel": "genetics", "why": ""}
    numbers = {field.name: (1,) if field.type == tuple[int, ...] else 1 for field in structs.fields(kind)}
    s = Table().s
    s.record(kind(**{name: words.get(name, number) for name, number in numbers.items()}))
    assert narrate(s, s.events[-1]).endswith(".")


def test_a_move_shows_its_cost_its_payment_and_its_radiation():
    table = Table(2).give("Torch Ship").step()
    assert table.label("move:0:7").name == "Move to Jupiter L4 (7)"
    assert table.label("move:0:7").detail.startswith("Cost 7: use infra + Move 8, ☢ −2T")


def test_a_payment_being_mixed_shows_its_total_and_whether_it_is_shielded():
    table = Table(2).give("Ice-Hulled Cruiser", "Fusion Drive").act("move:0:7", by_hand=True)
    both = tuple(table.prompt.options)
    assert WORDING.describe(table.s, table.prompt, both).endswith("Move 9 for a cost of 7. Shielded.")
    assert WORDING.describe(table.s, table.prompt, both[1:]).endswith("Move 7 for a cost of 7. Radiation costs 2T.")


def test_moves_to_free_sites_come_first_and_cheapest_first():
    table = Table().put(1, "Research", side=RIVAL).give("Nuclear Stage", "Heavy Lifter").step()
    moves = [option for option in WORDING.order(table.s, table.prompt) if "move" in option]
    assert (moves[0], moves[-1]) == ("move:0:2", "move:0:1")


@pytest.mark.parametrize(
    ("verb", "name", "reason"),
    [
        ("move", "Move to Halley's Comet (15)", "a Move must start or end at one of your bases"),
        ("move", "Move to Earth", "it costs 6, and your cards and infra make Move 1 at most"),
        ("revelation", "Revelation", "Revelation starts in the second era"),
        ("explore", "Explore Luna (3)", "you have no team there"),
        ("build", "Build at Eros (9)", "it has to be explored first"),
        ("colonize", "Colonize Eros (9)", "colonies come in the third era"),
        ("produce", "Produce", "none of your bases produces anything"),
        ("upgrade", "Upgrade: Move 2", "that card is not in your hand"),
    ],
)
def test_a_move_that_cannot_be_made_says_why(verb, name, reason):
    assert WORDING.blocked(Table().teams("Eros").s, verb)[name] == reason


def test_passing_leaving_for_beyond_and_a_pointless_move_are_confirmed():
    table = Table().put(3, "Research", "Ice", side=RIVAL).give(*["Nuclear Stage"] * 4).step()
    warned = [option for option in table.prompt.options if WORDING.warning(table.s, table.prompt, option)]
    assert warned == ["move:0:3", "move:0:16", "pass"]


def test_a_base_is_chosen_knowing_its_profit_and_the_competitions_claim():
    table = Table().found(3, "Vista", by=RIVAL).rivals(3).teams(3).give("Habitat Kit").act("build:3")
    assert table.label(base("Attraction")).name == "Attraction (+3T)"
    assert "it will gain 2T" in WORDING.question(table.s, table.prompt).lines[-1]


def test_a_waiting_team_says_what_it_lacks():
    table = Table().teams("Sisyphus", "Eros").found("Eros", "Ice").give("Scout Lander").step()
    assert WORDING.question(table.s, table.prompt).lines[0] == (
        "**Waiting:** Eros needs Build 2 (have 0); Sisyphus needs Explore 2 (have 1)"
    )


def test_a_move_that_wins_a_contract_says_so_and_whether_that_ends_the_era():
    table = Table(contracts=True).put(8, "Research", "Metals").found(9, "Ores").teams(9).give("Pilot Plant").step()
    assert table.label("build:9").detail.startswith("📜 wins contract 3 · ")
    for row in (0, 1, 3, 4, 6):
        table.s.contracts[row].holder = RIVAL
    assert "wins contract 6, ⚠️ ends the era" in table.label("produce:1").detail
    assert (table.at(9).owner, table.s.turn.produced) == (NONE, 0)


def test_the_stock_packs_text_board_is_whole_and_names_every_site():
    match = Match(GAME, STOCK, first_state(GAME, STOCK, "1"))
    for _ in play_out(match, "random", "1"):
        board = WORDING.text_board(match.state)
        assert all(site.name in board for site in match.state.board.sites)
        assert not board.endswith("…")


def test_36_the_last_era_opens_with_a_reminder_of_final_profit_and_keeps_it_in_sight():
    assert (
        "choose a final profit: the colony bonus, or 1T per system with your base"
        in Table(3, fresh=True).step().story()
    )
    table = Table(3, contracts=True).put(1, "Research").step()
    assert "Final profit" in WORDING.text_board(table.s)
    table.s.contracts[0].holder = RIVAL
    assert "**Final profit so far:** 0T colony bonus or 1T HQ option · rival 0T" in table.lines()
    table.s.final = "alternative"
    assert "**Final profit so far:** 1T HQ option · rival 0T" in table.lines()
    assert "Final profit" not in Table(2).step().lines()


def test_the_base_speed_and_colony_questions_name_whole_cards():
    assert "use Build 3/Produce 1" in Table(2).teams(7).give("Smelter", "Smelter").act("build:7").lines()
    trip = Table(3).give("Star Scout", "Star Scout", "Photon Sail").act("move:0:1")
    assert trip.prompt.key == "speed"
    assert all("Move 5/Explore 4" in trip.label(option).detail for option in trip.prompt.options)
    settle = Table(3).put(1, "Research", "Sea world").give(*["Star Foundry"] * 4).act("colonize:1")
    assert "Worth 2: Build 12, use Build 5/Produce 1 (3 cards)." in settle.lines()


def test_a_base_that_cannot_be_colonized_says_what_it_lacks():
    table = Table(3).put(1, "Research", "Sea world").give("Arcology")
    table.s.profit[0] = 4
    assert "Alpha Centauri needs Build 12 or 5T to colonize (have Build 7)" in table.step().lines()
    for site, tile in enumerate((tile for tile in table.s.content.colonies if tile.value <= 3), 2):
        table.put(site, "Research", side=RIVAL, settled=tile.name)
    assert "Alpha Centauri is 1 colony point short of any colony" in table.lines()


def test_a_choice_of_slot_never_says_that_slots_are_both_free_and_full():
    table = Table().install(None, "Launch Pad", "Launch Pad").play("Printer Farm")
    (tip,) = WORDING.tips(table.s, table.prompt)
    assert "**Infra** (printed Move, Launch Pad, Launch Pad)" in WORDING.text_board(table.s)
    assert ("full" in tip.text, "printed Move" in tip.text) == (False, True)
    assert table.label(1).detail == "It returns to your hand"


def test_every_free_site_is_listed_once_before_any_is_listed_again():
    table = Table().teams(0, 3).put(3, "Research").give(*["Nuclear Stage"] * 4).step()
    sites = [option.split(":")[2] for option in WORDING.order(table.s, table.prompt) if "move" in option]
    assert (len(set(sites[:15])), len(set(sites[15:30])), set(sites[30:])) == (15, 15, {"0", "3"})


def test_a_move_names_the_open_contracts_that_its_site_counts_for():
    table = Table(contracts=True).give("Nuclear Stage").step()
    assert "📜3" in table.label("move:0:9").detail
    table.s.contracts[2].holder = RIVAL
    assert "📜3" not in table.label("move:0:9").detail


def test_a_long_detail_loses_whole_phrases():
    assert fitted(f"{'a' * 60} · {'b' * 30}, {'c' * 30}") == f"{'a' * 60} · {'b' * 30}…"


def test_the_competitions_hq_power_is_told_at_the_opening_and_when_it_pays():
    assert "this era: +1T per contract" in Table(2, rival="Nova Capital", fresh=True).step().story()
    table = Table(2, rival="Nova Capital", contracts=True).rival({"contract": 6}).rival({"contract": 6})
    assert "**+3T** (1T of it from its HQ)" in table.story()
    assert "(1T of it from its HQ)" in Table(3, rival="SpaceCorp").put(4, "Research", side=RIVAL).rival((4,)).story()


@pytest.mark.parametrize(("length", "due", "promised"), [(3, False, True), (3, True, False), (1, False, False)])
def test_an_adaptation_is_promised_only_if_it_will_come(length, due, promised):
    table = Table(length=length).give("Orbital Clinic")
    table.s.wheels[0], table.s.adaptation_due = 2, due
    assert ("earns an Adaptation" in table.step().label("genetics:1").detail) == promised
    assert ("next era" in table.answer("genetics:1").story()) == (length > 1)


@pytest.mark.parametrize("length", [1, 2])
def test_beyond_promises_a_head_start_only_if_an_era_follows(length):
    assert ("head start" in Table(length=length).rivals(16).rival((16,)).story()) == (length > 1)


def test_rewards_that_cannot_be_taken_are_not_promised():
    table = Table(hq="Orebound Mining").found(3, "Ice").teams(3).give("Habitat Kit").act("build:3")
    assert table.label(base("Bio Lab")).detail == "No effect"
    table = Table(3, "Ark Covenant").put(1, "Research", "Sea world", "Sea world").give(*["Arcology"] * 5)
    assert "Revelation" not in table.act("colonize:1").label(colony("Archive")).detail
    table = Table(3).teams(0, 0, 0, 0).give("Gene Bank", "Xenobiologists").act("genetics:3")
    assert "team" not in table.label(progress("Star Children")).detail


def test_hack_lists_the_cards_once_and_orders_their_letters():
    table = Table().stack_rival((3,), (10,), (15,)).play("Hack")
    assert WORDING.question(table.s, table.prompt).cards == ["**A**: Luna", "**B**: Sisyphus", "**C**: Halley's Comet"]
    assert "A → C → B" in (name := {table.label(option).name: option for option in table.prompt.options})
    assert "draw Luna, then Halley's Comet, then Sisyphus" in table.answer(name["A → C → B"]).story()


def test_infra_is_named_and_added_up_and_the_offers_are_numbered():
    lines = WORDING.text_board(Table(3).install("Ramscoop", "Beam Station").offer(*["Probe"] * 4).s)
    assert "(Ramscoop, Beam Station, blank): Move 12 (🛡8, cards ×2)" in lines
    assert "① Probe ② Probe ③ Probe ④ Probe" in lines


def test_a_discoverys_award_and_an_eras_end_are_each_told_once():
    assert "**Exotics** (produces 1): **+1T**" in Table().on_stack("e2", "Exotics").play("Probe", 10).story()
    table = Table()
    table.s.deck.clear()
    assert (table.end_era().story() + table.lines()).count("your deck has run out") == 1


@pytest.mark.parametrize("era", [1, 2])
def test_a_limit_on_a_base_is_shown_once_that_base_can_be_built(era):
    assert ("no Exploiter bases" in WORDING.text_board(Table(era, "Farsight Surveys").s)) == (era == 2)


def test_a_move_to_a_site_with_a_base_says_only_what_can_still_be_done_there():
    table = Table(3).put(1, "Research", "Sea world", side=RIVAL, settled="Mine").give("Antimatter Drive", "Photon Sail")
    assert table.step().label("move:0:1").detail.rpartition(" · ")[2].startswith("rival base, explore again")


def test_a_base_shows_its_contract_and_its_own_payment_before_its_effect():
    table = Table(hq="Orebound Mining", contracts=True).put(8, "Research").found(9, "Metals").teams(9)
    detail = table.give("Habitat Kit").act("build:9").label(base("Refinery")).detail
    assert detail.startswith("📜 wins contract 3 · 1 cheaper: use Move 1/Build 3 · ")
