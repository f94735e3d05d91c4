"""Setting a table by card names, and making moves on it through the engine."""

import random

from engine.chance import Chance
from engine.match import Match, first_state
from engine.prompts import is_menu
from engine.simulation import random_answer
from games.mars.content.cards import colonies, prelude
from games.mars.content.catalogue import CARD_NAMED, CARDS, COLONY_TILES, project_deck
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.terms import MC, OCEANS, RESOURCE_IDS, TRACK_IDS, Tile
from games.mars.game import GAME
from games.mars.rules.legality import legal_moves
from games.mars.state import Mars, Phase

MAXED = {"temperature": 8, "oxygen": 14, "oceans": 9, "venus": 30}
WORDS = GAME.wording
PRELUDE_CARDS, COLONIES_CARDS = ({card.number for card in box.CARDS} for box in (prelude, colonies))
NUMBERS = {card.name: card.number for card in [*CARD_NAMED.values(), *COLONY_TILES.values()]}


def n(name):
    return NUMBERS[name]


def names(numbers):
    return [CARDS[number].name for number in numbers]


def table(corporation="Beginner Corporation", *, played=(), hand=(), top=(), tiles=None, production=None, **figures):
    """A state in the action phase, with 100 M€ unless told otherwise.

    `played` is names, or names with their resources. `top` is the deck's top, first draw first. `figures` are stocks,
    track levels and other state fields. Oceans fill the last ocean areas. An expansion's card brings its expansion.
    """
    held = {corporation: 0} | (played if isinstance(played, dict) else dict.fromkeys(played, 0))
    s = Mars(chance=Chance("test"), phase=Phase.ACTIONS, corporation=n(corporation), hand=[n(name) for name in hand])
    s.played = {n(name): amount for name, amount in held.items()}
    placed = {*s.played, *s.hand, *map(n, top)}
    s.map = figures.pop("map", s.map)
    s.prelude = any(number in PRELUDE_CARDS for number in placed)
    s.fleets = figures.pop("fleets", int(any(number in COLONIES_CARDS for number in placed)))
    s.deck = [number for number in project_deck(**s.expansions) if number not in placed]
    s.deck += [n(name) for name in reversed(top)]
    s.tiles = dict.fromkeys(sorted(s.board.ocean_areas, reverse=True)[: figures.pop("oceans", 0)], Tile.OCEAN)
    s.tiles |= {SPACE_NAMED[name]: tile for name, tile in (tiles or {}).items()}
    s.levels[OCEANS] = list(s.tiles.values()).count(Tile.OCEAN)
    for name, value in ({"mc": 100} | figures).items():
        if name in RESOURCE_IDS:
            s.stock[RESOURCE_IDS.index(name)] = value
        elif name in TRACK_IDS:
            s.levels[TRACK_IDS.index(name)] = value
        else:
            setattr(s, name, value)
    for name, value in (production or {}).items():
        s.production[RESOURCE_IDS.index(name)] = value
    return s


def option(text):
    """An option's id from one that may name a card: "play:Comet", "Comet"."""
    if not isinstance(text, str):
        return tuple(map(option, text)) if isinstance(text, tuple) else text
    verb, colon, name = text.rpartition(":")
    return f"{verb}{colon}{n(name)}" if name in NUMBERS else text


def begin(s, *answers):
    """The coming step after these answers. A payment takes its suggestion unless the next answer is a mix."""
    match = Match(GAME, None, s, one_step=True)
    for answer, following in zip(answers, [*answers[1:], None], strict=False):
        (match.answer if isinstance(following, dict) else match.play)(option(answer))
    return match


def do(s, *answers):
    """One whole step."""
    match = begin(s, *answers)
    assert match.prompt is None, f"still asks {match.prompt.key}"
    assert GAME.miscounts(s) == []
    return s


def end_generation(s, *government):
    return do(do(s, "pass"), *government)


def can(s, move):
    return option(move) in legal_moves(s)


def held(s, name):
    return s.played[n(name)]


def new_game(seed="1", **options):
    return Match(GAME, None, first_state(GAME, None, seed, options))


def lavish_game(seed, grant=45, **options):
    """Yields a match at each prompt of a random game with a grant every generation, which sells and passes last.

    Plain random play is too poor to reach most cards.
    """
    match, dice, granted = new_game(str(seed), **options), random.Random(seed), 0
    while (prompt := match.prompt) is not None:
        if prompt.key == "action" and granted < match.state.generation:
            granted = match.state.generation
            match.state.stock[MC] += grant
            match.state.hand += [match.state.deck.pop() for _ in range(min(3, len(match.state.deck)))]
            match = Match(GAME, None, match.state)
            continue
        yield match
        if is_menu(prompt):
            tiers = (("play", "action", "convert"), ("project",) * (dice.random() < 0.6), ("pass",))
            moves = next(found for verbs in tiers if (found := [o for o in prompt.options if o.startswith(verbs)]))
            match.answer(dice.choice(moves))
        else:
            match.answer(random_answer(prompt, dice))
    yield match
