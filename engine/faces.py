"""What is on a card, as data: a game's wording fills it in, and `render.cards` draws it."""

from collections.abc import Iterable

from msgspec import Struct

NEW_ROW = "\n"
"""Among a face's icons, it starts the next row."""


class Symbol(Struct, frozen=True):
    """An icon, by a name that the game's card style can draw.

    count: written before it ("2", "+1").
    framed: set on a plate, which marks production or another lasting effect.
    """

    name: str
    count: str = ""
    framed: bool = False


class CardFace(Struct, frozen=True, kw_only=True):
    """All text is plain, without markdown, and is drawn: none may be text that a user wrote.

    kind: what the rules call it ("Event"). The game's card style gives each kind a colour.
    motif: one of `render.cards.motifs.MOTIFS`, which varies it by the name. Without one the face is a plain
        summary under its name, and its kind and tags are only for alt text.
    cost, points: a few characters each, or empty.
    tags: icon names that are also words ("science").
    icons: the effect at a glance: symbols and short words ("→", "or"). `text` says the same in full.
    note: its state for this player: "3 animals", "used", or why it cannot be played.
    dimmed: it cannot be played or used now.
    """

    name: str
    kind: str
    motif: str = "planet"
    cost: str = ""
    tags: tuple[str, ...] = ()
    requirement: str = ""
    icons: tuple[Symbol | str, ...] = ()
    text: str = ""
    points: str = ""
    note: str = ""
    dimmed: bool = False

    def in_words(self) -> str:
        """The same facts, for alt text."""
        tags = [tag for tag in self.tags if tag.lower() not in self.kind.lower().split()]
        about = [self.kind, self.cost and f"cost {self.cost}", *tags, self.points and f"points {self.points}"]
        sentences = (part.removesuffix(".") for part in (self.requirement, self.text, self.note) if part)
        return f"{self.name} ({', '.join(filter(None, about))}): {'. '.join(sentences)}".removesuffix(": ") + "."


def in_words(faces: Iterable[CardFace]) -> str:
    return " ".join(face.in_words() for face in faces)
