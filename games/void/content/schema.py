"""A pack's tables as they are written in TOML, with their limits."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.schema import Name, OwnText, PrintedNumber
from games.void.content.cards import Constants, Points

Copies = Annotated[int, Meta(ge=1, le=20)]
Starting = Annotated[list[str], Meta(max_length=6)]


class Entry(Struct, kw_only=True):
    name: Name
    number: PrintedNumber = ""
    text: OwnText = OwnText()


class CardEntry(Entry, kw_only=True):
    symbols: Annotated[list[str], Meta(min_length=1, max_length=20)]
    logistic: str
    action: str = ""
    copies: Copies = 1


class ShipEntry(CardEntry, kw_only=True):
    power: Points
    perk: str = ""


class TechEntry(CardEntry, kw_only=True):
    objective: str
    end_scoring: str = ""


class PlanetEntry(CardEntry, kw_only=True):
    bonus: str = ""


class ResourceEntry(Struct):
    halves: str
    cards: Annotated[list[str], Meta(min_length=1, max_length=100)]


class AlienEntry(Entry, kw_only=True):
    results: Annotated[list[str], Meta(min_length=4, max_length=5)]


class ArtifactEntry(Entry, kw_only=True):
    use: str
    copies: Copies = 1


class FactionEntry(Entry, kw_only=True):
    empire: Starting
    projects: Starting
    colour: str = ""
    end_bonus: Annotated[list[str], Meta(max_length=3)]
    ability: str = ""
    action: str = ""


class Tables(Struct):
    resource: Annotated[list[ResourceEntry], Meta(max_length=300)]
    ship: Annotated[list[ShipEntry], Meta(max_length=120)]
    technology: Annotated[list[TechEntry], Meta(max_length=120)]
    planet: Annotated[list[PlanetEntry], Meta(max_length=120)]
    alien: Annotated[list[AlienEntry], Meta(min_length=1, max_length=40)]
    faction: Annotated[list[FactionEntry], Meta(min_length=1, max_length=24)]
    artifact: Annotated[list[ArtifactEntry], Meta(max_length=60)] = []
    constants: Constants = Constants()
