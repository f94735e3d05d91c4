"""Contracts: how near each side is, awarding them, and the competition's bids."""

from games.spacecorp.content.model import CONTRACTS_TO_CHOOSE, STARFARERS
from games.spacecorp.content.schema import Contract, Tile
from games.spacecorp.rules import events
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.discovery import rival_powers
from games.spacecorp.state import CONTRACTS, NONE, RIVAL, YOU, SpaceCorp


def tile_counts(terms: Contract, tile: Tile) -> bool:
    return terms.icon is None or (tile.stack == "alien" if terms.icon == "alien" else terms.icon in tile.icons)


def tally(s: SpaceCorp, terms: Contract, side: int) -> int:
    """How much the side has of what the contract counts. Home never counts."""
    match terms.needs:
        case "bases":
            return sum(s.sites[site].owner == side for site in terms.sites or s.board.places)
        case "regions":
            return len({s.board.region_of[site] for site in s.bases_of(side)})
        case "base types":
            return len({kind for site in s.bases_of(side) for kind in s.sites[site].bases})
        case "claims":
            tiles = s.content.tiles
            return sum(
                claim == side and tile_counts(terms, tiles[tile])
                for site in s.sites
                if site.tiles
                for tile, claim in zip(site.tiles, site.claims, strict=True)
            )
        case "produce":
            return s.turn.produced if side == YOU else 0
        case "infra":
            return sum(card != NONE for card in s.infra) if side == YOU else 0
        case "progress":
            return len(s.progress if side == YOU else s.rival_progress)
        case "colonies":
            return len(s.colonies_of(side))
        case "colony value":
            return max((s.content.colonies[colony].value for colony in s.colonies_of(side)), default=0)


def met_contracts(s: SpaceCorp, side: int) -> list[int]:
    """The open rows that the side meets."""
    rows = []
    for row, contract in enumerate(s.contracts):
        if contract.holder != NONE:
            continue
        terms = s.terms(contract)
        barred = (side == RIVAL and terms.bid) or (terms.beyond and s.beyond != side)
        if not barred and tally(s, terms, side) >= terms.count:
            rows.append(row)
    return rows


def award_contracts(s: SpaceCorp, side: int) -> None:
    for row in met_contracts(s, side):
        _fulfil(s, row, side)


def _fulfil(s: SpaceCorp, row: int, side: int) -> None:
    contract = s.contracts[row]
    profit = contract.award + (Company(s).powers if side == YOU else rival_powers(s)).contract_profit
    contract.holder, contract.rival_team = side, False
    s.earn(side, CONTRACTS, profit)
    s.record(events.ContractFulfilled(s.era, side, row, contract.card, profit))
    if s.era == STARFARERS and not s.final and s.fulfilled() >= CONTRACTS_TO_CHOOSE:
        s.final = "due"


def open_bids(s: SpaceCorp) -> list[int]:
    return [row for row, contract in enumerate(s.contracts) if contract.holder == NONE and s.terms(contract).bid]


def bid(s: SpaceCorp, row: int) -> None:
    """The competition's contract action on an open bid contract: first a team, then the award."""
    contract = s.contracts[row]
    if contract.rival_team:
        _fulfil(s, row, RIVAL)
    elif s.rival_teams_left():
        contract.rival_team = True
        s.record(events.RivalBid(s.era, row, contract.card))
    else:
        s.record(events.RivalOutOfTeams(s.era))
