"""Which contracts a move would fulfil, found by making it on a shallow copy of the table."""

from msgspec import structs

from engine.names import listed
from games.spacecorp.content import CONTRACTS_TO_END
from games.spacecorp.contracts import met_contracts
from games.spacecorp.state import YOU, SpaceCorp, Turn


def _with_site(s: SpaceCorp, site: int, **changes: int) -> SpaceCorp:
    return structs.replace(s, sites=[*s.sites[:site], structs.replace(s.sites[site], **changes), *s.sites[site + 1 :]])


def by_base(s: SpaceCorp, site: int, kind: int) -> list[int]:
    return met_contracts(_with_site(s, site, base=kind, owner=YOU), YOU)


def by_colony(s: SpaceCorp, site: int, colony: int) -> list[int]:
    return met_contracts(_with_site(s, site, colony=colony), YOU)


def by_produce(s: SpaceCorp, profit: int) -> list[int]:
    return met_contracts(structs.replace(s, turn=Turn(produced=profit)), YOU)


def by_beyond(s: SpaceCorp) -> list[int]:
    return met_contracts(structs.replace(s, beyond=YOU), YOU)


def by_infra(s: SpaceCorp, slot: int, card: int) -> list[int]:
    return met_contracts(structs.replace(s, infra=[*s.infra[:slot], card, *s.infra[slot + 1 :]]), YOU)


def wins(s: SpaceCorp, rows: list[int]) -> str:
    if not rows:
        return ""
    ends = not s.end_triggered() and s.fulfilled() + len(rows) >= CONTRACTS_TO_END
    ending = f", ending the {'game' if s.era == s.last_era else 'era'}" * ends
    return f"📜 wins contract {listed(str(row + 1) for row in rows)}{ending}"
