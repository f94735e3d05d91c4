"""Contracts, the end of an era and the final score."""

import pytest

from games.spacecorp.game import GAME
from games.spacecorp.rules import contracts, scoring
from games.spacecorp.state import NONE, RIVAL, YOU, ContractState
from tests.games.spacecorp.helpers import CONTENT, WORDING, Table, named

TYPES = ("Spaceport", "Refinery", "Industrial", "Research", "Attraction")
TILES = {
    "water": ("Ice", "Ice", "Sea world"),
    "life": ("Microbes", "Microbes"),
    "alien": (0, 0, "Introvs"),
    None: (0, 0, "Rich belt"),
}


def offering(era, name):
    """A table on which this is the only contract."""
    table = Table(era)
    card = named(table.s.board.contracts, name)
    table.s.contracts = [ContractState(card, table.s.board.contracts[card].award)]
    return table


def holding(table, terms, count, side):
    """Give the side this much of what the contract counts."""
    s = table.s
    by_region = list({s.board.region_of[site]: site for site in s.board.places}.values())
    for number in range(count):
        site = (terms.sites or (by_region if terms.needs == "regions" else s.board.places))[number]
        if terms.needs in ("bases", "regions", "base types", "colonies"):
            settled = CONTENT.colonies[number].name if terms.needs == "colonies" else None
            table.put(site, TYPES[number % 5], side=side, settled=settled)
        elif terms.needs == "claims":
            table.found(site, TILES[terms.icon][s.era], by=side)
    if terms.needs == "colony value":
        table.put(1, "Research", side=side, settled=next(c.name for c in CONTENT.colonies if c.value == count))
    s.turn.produced, s.beyond = count, side if terms.beyond else NONE
    if terms.needs == "infra":
        table.install(*["Launch Pad"] * count)
    if terms.needs == "progress":
        (s.progress if side == YOU else s.rival_progress).extend(range(count))


@pytest.mark.parametrize("side", [YOU, RIVAL])
@pytest.mark.parametrize(
    ("era", "terms"), [pytest.param(n, c, id=c.name) for n, era in enumerate(CONTENT.eras, 1) for c in era.contracts]
)
def test_44_each_contract_pays_once_at_its_count_and_a_bid_contract_never_by_the_competitions_position(
    era, terms, side
):
    for count, met in ((terms.count - 1, False), (terms.count, side == YOU or not terms.bid)):
        table = offering(era, terms.name)
        holding(table, terms, count, side)
        contracts.award_contracts(table.s, side)
        contracts.award_contracts(table.s, side)
        assert (table.s.contracts[0].holder, table.gains[side]) == ((side, terms.award) if met else (NONE, 0))


def test_45_two_bases_and_a_move_to_beyond_fulfil_contract_8_for_2t():
    table = offering(1, "Pathfinder").put(1, "Research").put(2, "Research")
    assert table.act("pass").gains == (0, 0)
    assert table.give(*["Nuclear Stage"] * 4).act("move:0:16").gains == (2, 0)


def test_only_the_active_side_is_awarded():
    table = offering(1, "Asteroid Camps").put(8, "Research", side=RIVAL).put(9, "Research", side=RIVAL)
    assert table.act("pass").gains == (0, 0)
    assert table.rival((3,)).gains == (0, 2)


def test_a_bid_does_not_stop_you_and_its_team_returns():
    table = Table(contracts=True).rival({"contract": 6}).put(3, "Research", "Metals").give("Pilot Plant")
    assert (table.act("produce:1").gains, table.s.rival_teams_left()) == ((2, 0), 12)


def test_home_counts_for_no_contract_but_its_production_does():
    table = Table(2).put(0, "Refinery", "Ice").put(1, "Research", "Ice")
    table.at(0).claims = [NONE]
    tallies = {terms.name: contracts.tally(table.s, terms, YOU) for terms in table.s.board.contracts}
    assert (tallies["Into the Dark"], tallies["Grand Tour"], tallies["Ice Cartel"]) == (1, 1, 1)
    assert table.company.produce_profit(1) == 1


def test_46_unfulfilled_awards_roll_over_and_accumulate():
    table = Table(contracts=True)
    table.s.contracts[0].holder = YOU
    first = [contract.award for contract in table.s.contracts]
    second = [table.s.terms(contract).award for contract in table.end_era("new").s.contracts]
    s = table.end_era("new").s
    rolled = [contract.award - s.terms(contract).award for contract in s.contracts]
    assert rolled == [second[0], *(a + b for a, b in zip(first[1:], second[1:], strict=True))]


def nearly_over(era=1, fulfilled=5, **options):
    table = Table(era, contracts=True, **options)
    for contract in table.s.contracts[:fulfilled]:
        contract.holder = RIVAL
    return table


def test_47_your_sixth_contract_ends_the_era_at_once_and_an_extra_turn_is_lost():
    table = nearly_over().put(3, "Research", "Metals").give("Pilot Plant")
    assert "ends after 1 more contract" in WORDING.question(table.s, table.step().prompt).lines[0]
    assert table.act("pass").s.phase == "rival"
    assert table.play("Intercept").act("produce:1").s.phase == "era-end"


def test_47_its_sixth_contract_leaves_you_one_last_turn_and_its_extra_turns_are_lost():
    table = nearly_over().rival({"contract": 6}).stack_rival({"contract": 6})
    table.s.phase, table.s.rival_turns = "rival", 3
    assert table.step().s.phase == "player"
    assert "Your last turn of the era" in WORDING.question(table.s, table.step().prompt).lines[0]
    assert table.act("pass").s.phase == "era-end"


def test_the_last_card_of_either_deck_ends_the_era():
    table = Table()
    table.s.deck = table.s.deck[:1]
    assert table.act("pass").s.phase == "era-end"
    table = Table()
    table.s.rival_deck.clear()
    assert table.rival((3,)).act("pass").s.phase == "era-end"


@pytest.mark.parametrize(("length", "gains"), [(3, (0, 2)), (1, (1, 2))])
def test_its_best_site_produces_after_an_era_and_so_does_yours_in_a_short_game(length, gains):
    table = Table(length=length).put(3, "Refinery", "Metals", side=RIVAL).put(8, "Research", "Metals", side=RIVAL)
    table.put(9, "Research", "Metals").end_era()
    assert (table.gains, GAME.is_over(table.s)) == (gains, length == 1)


def test_an_eras_summary_is_shown_before_the_next_begins():
    table = Table().put(9, "Research").end_era()
    assert "You: **10T** (+10 this era), 1 base" in WORDING.question(table.s, table.prompt).lines[0]


@pytest.mark.parametrize("side", [YOU, RIVAL])
def test_58_the_second_contract_among_the_stars_forces_the_choice_of_final_profit(side):
    table = nearly_over(3, 1)
    if side == YOU:
        table.learn(*(card.name for card in CONTENT.progress[:7])).act("pass")
    else:
        table.rival({"contract": 6}).rival({"contract": 6})
    assert not GAME.is_automa_step(table.s)
    assert table.step().prompt.key == "final-profit"
    table.answer("alternative").rival({"contract": 7}).rival({"contract": 7})
    assert (table.s.final, table.step().prompt.key) == ("alternative", "action")


def test_earlier_eras_ask_for_no_final_profit():
    assert nearly_over(2, 1).rival({"contract": 6}).rival({"contract": 6}).s.final == ""


@pytest.mark.parametrize(("choice", "yours"), [("", 5), ("standard", 5), ("alternative", 3)])
def test_59_the_alternative_replaces_the_colony_bonus_at_the_end(choice, yours):
    table = Table(3).put(1, "Research", settled="Mine").put(2, "Research", settled="Relay").put(3, "Research")
    table.put(4, "Refinery", "Rich belt", side=RIVAL, settled="Garden").s.final = choice
    assert table.end_era().gains == (yours, 2)


def test_the_colony_bonus_keeps_growing():
    assert [scoring.colony_bonus(CONTENT.rules, count) for count in range(8)] == [0, 2, 5, 9, 14, 20, 26, 32]


@pytest.mark.parametrize(
    ("margin", "level"),
    [(-15, "Bankrupt"), (0, "Bought out"), (1, "Contender"), (10, "Market leader"), (25, "Stellar monopoly")],
)
def test_most_profit_wins_and_a_tie_is_a_loss(margin, level):
    s = Table().s
    s.profit = [50 + margin, 50]
    assert (GAME.result(s).won, GAME.result(s).merit, scoring.level(s)) == (margin > 0, margin, level)
