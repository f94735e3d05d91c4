"""Cards as pictures, and presses that give several answers."""

import pytest

from engine.faces import CardFace
from engine.wording import Combined, Label, Question
from render.cards.style import CardStyle
from render.kit.sprites import disc
from services.catalog import Catalog
from tests import toy
from tests.cogs.club import answer_of, labels_of, menus_of, privately, text_of
from tests.support import load


def face(number):
    return CardFace(name=f"Card {number}", kind="Toy", cost="2", text="A fine card. " * 8)


class PicturedWording(toy.HeapWording):
    def faces(self, view, prompt):
        return [face(card) for card in prompt.options] if prompt.key == "dump" else []

    def question(self, view, prompt):
        return Question(f"Choose: {prompt.key}", cards=["All the cards in words"] if prompt.key == "dump" else [])

    def sheet_faces(self, view, key):
        return [face(card) for card in view.hand]

    def face(self, pack, name):
        return face(name)

    def combined(self, view, prompt):
        plays = [option for option in prompt.options if option.startswith("play:")]
        return [
            Combined(f"{play}:{side}", Label(f"Card {play[5:]} {side}"), [("action", play), ("side", side)], True)
            for play in plays
            for side in ("low", "high")
        ]


class Pictured(toy.HeapGame):
    wording = PicturedWording()


STYLE = CardStyle({"Toy": (200, 100, 50)}, lambda _name, size: disc(size, (255, 255, 255)))
pytestmark = pytest.mark.club(catalog=Catalog({"heap": Pictured()}, {"heap": toy.paint}, {"heap": STYLE}))


async def test_cards_being_chosen_among_are_paged_beside_a_board_that_is_kept(club):
    await club.start(setup=["Hand: Small"])
    board = club.live().attachments[0].id
    await club.press("Dump")
    first = club.live().embeds[0].image.url
    assert "in words" not in text_of(club.live())
    await club.press("Next page of cards (1 of 7)")
    assert club.live().embeds[0].image.url != first
    assert "Next page of cards (2 of 7)" in labels_of(club.live())
    await club.press("Cancel")
    assert [file.id for file in club.live().attachments] == [board]
    assert not club.live().embeds[0].image


async def test_text_mode_spells_the_cards_out(club):
    await club.ann.slash(club.table, "settings", text_only=True)
    await club.start()
    await club.press("Dump")
    assert "All the cards in words" in text_of(club.live())
    assert "a fine card" in privately(await club.press("Hand"))


async def test_a_hand_and_a_looked_up_card_are_pictures_with_the_same_facts_as_alt_text(club):
    await club.start(setup=["Hand: Small"])
    hand = answer_of(await club.press("Hand"))
    assert (hand.content, hand.attachments[0].description.count("(Toy, cost 2)")) == ("**Hand (page 1 of 7)**", 6)
    assert "page 2 of 7" in text_of(answer_of(await club.press("Next", on=hand)))
    card = answer_of(await club.ann.slash(club.table, "card", name="golden"))
    assert card.attachments[0].description.startswith("Card Golden Card (Toy, cost 2): A fine card.")
    assert "It shines." in text_of(card)


async def test_a_combined_move_is_one_press_and_one_undo(club):
    row = await club.start()
    card = (await load(club.services, row.id)).view.hand[0]
    assert f"Card {card}" not in [option.label for option in menus_of(club.live())[0].options]
    await club.press(f"Card {card} high")
    assert (await club.row()).score == 2
    await club.press("Undo")
    table = await load(club.services, row.id)
    assert (table.view.score, table.view.coins, table.prompt.key) == (0, 30, "action")


async def test_a_replaced_move_can_still_be_typed(club):
    row = await club.start()
    await club.ann.slash(club.table, "move", answer=f"Card {(await load(club.services, row.id)).view.hand[0]}")
    assert "Choose: side" in text_of(club.live())
