"""Playing preludes."""

from engine.prompts import Flow, pick_one
from games.mars.content.catalogue import CARDS, PRELUDES
from games.mars.content.terms import FAILED_PRELUDE_MC, MC
from games.mars.content.vocabulary import PlayFromHand
from games.mars.rules import events as ev
from games.mars.rules.actions import enter_play, play_card
from games.mars.rules.effects import gain
from games.mars.rules.legality import play_obstacle, playable_cards
from games.mars.rules.subjects import pick_card
from games.mars.state import Mars


def play_kept(s: Mars) -> Flow[None]:
    """Ask which of the kept preludes comes next, and play it."""
    number = int((yield from pick_one("prelude", [str(number) for number in s.preludes])))
    s.preludes.remove(number)
    yield from _play(s, number)


def play_drawn(s: Mars) -> Flow[None]:
    """Ask which of the preludes just drawn to play, and discard the others."""
    number = int((yield from pick_one("drawn-prelude", [str(number) for number in s.preludes])))
    s.preludes.clear()
    s.prelude_deck.clear()  # nothing draws from it again
    yield from _play(s, number)


def _play(s: Mars, number: int) -> Flow[None]:
    prelude = PRELUDES[number]
    if play_obstacle(s, prelude):
        s.record(ev.FailedPrelude(number))
        gain(s, MC, FAILED_PRELUDE_MC, None)
        return
    s.record(ev.PlayedPrelude(number))
    s.next_card = None
    yield from enter_play(s, prelude)
    if isinstance(step := prelude.play[-1], PlayFromHand):
        chosen = yield from pick_card("play-now", playable_cards(s), prelude, step)
        yield from play_card(s, CARDS[chosen], prelude.tags)
