"""Positions set up by name, on the stock pack plus an HQ with no powers."""

from engine import packs
from engine.match import Match, first_state
from engine.names import fold, slug
from engine.prompts import refusal
from engine.simulation import advise, play_out
from games.spacecorp.game import GAME
from games.spacecorp.rules import eras
from games.spacecorp.rules.company import Company
from games.spacecorp.state import NONE, YOU, SiteState, Team

STOCK = packs.stock(GAME)
PLAIN_HQ = """
[[hq]]
name = "Plain"
motto = "No powers"
rival = "SpaceCorp"
teams = [2, 2, 3]
cards = [0, 0, 0]
final = { per = "base" }
"""
PACK = packs.parse(GAME, STOCK.source + PLAIN_HQ)
CONTENT = PACK.content
WORDING = GAME.wording


def named(entries, name):
    return [entry.name for entry in entries].index(name)


def base(name):
    return named(CONTENT.bases, name)


def colony(name):
    return named(CONTENT.colonies, name)


def progress(name):
    return named(CONTENT.progress, name)


class Table:
    """An era just laid out. Unless `fresh`, it is your turn, with an empty hand, 10T each and no contract open."""

    def __init__(self, era=1, hq="Plain", rival="none", *, seed="1", length=3, fresh=False, contracts=False):
        options = {"hq": slug(hq), "rival": slug(rival), "eras": str(length)}
        self.s = s = first_state(GAME, PACK, seed, options)
        for _ in range(era - 1):
            s.era += 1
            s.contracts, s.hand = [], []
            eras.lay_out(s, SiteState(base=base("Attraction"), owner=YOU))
        self.match = None
        if not fresh:
            s.phase, s.profit, s.turns = "player", [10, 10], 1
            s.discards += s.hand
            s.hand = []
            # With no Edge in the deck, only those that a test puts there can strike.
            s.discards += [card for card in s.deck if CONTENT.cards[card].edge]
            s.deck = [card for card in s.deck if not CONTENT.cards[card].edge]
            if not contracts:
                s.contracts = []

    @property
    def company(self):
        return Company(self.s)

    @property
    def gains(self):
        return self.s.profit[0] - 10, self.s.profit[1] - 10

    @property
    def prompt(self):
        return self.match.prompt

    def site(self, name):
        return name if isinstance(name, int) else named(self.s.board.sites, name)

    def at(self, name):
        return self.s.sites[self.site(name)]

    def card(self, name):
        """This era's card of that name, or else the first."""
        numbers = [number for number, card in enumerate(CONTENT.cards) if card.name == name]
        return next((number for number in numbers if CONTENT.cards[number].era == self.s.era), numbers[0])

    def tile(self, name, stack=None):
        numbers = [number for pile in self.s.board.stacks for number in pile]
        return next(n for n in numbers if CONTENT.tiles[n].name == name and stack in (None, CONTENT.tiles[n].stack))

    def give(self, *names):
        self.s.hand = sorted(self.s.hand + [self.card(name) for name in names])
        return self

    def install(self, *names):
        self.s.infra = [self.card(name) if name else NONE for name in (*names, None, None, None)][: len(self.s.infra)]
        return self

    def offer(self, *names):
        self.s.offers = [self.card(name) for name in names]
        return self

    def on_deck(self, *names):
        """The first is drawn first."""
        self.s.deck += [self.card(name) for name in reversed(names)]
        return self

    def on_stack(self, stack, *names):
        pile = self.s.stacks[next(n for n, p in enumerate(self.s.board.stacks) if CONTENT.tiles[p[0]].stack == stack)]
        pile += [self.tile(name, stack) for name in reversed(names)]
        return self

    def learn(self, *names):
        self.s.progress += map(progress, names)
        return self

    def teams(self, *sites):
        self.s.teams = [Team(self.site(site)) for site in sites]
        return self

    def rivals(self, *sites):
        for site in sites:
            self.at(site).rival_team = True
        return self

    def found(self, site, *tiles, by=YOU):
        state = self.at(site)
        state.explored, state.explorer = 1, by
        state.tiles, state.claims = [self.tile(name) for name in tiles], [by] * len(tiles)
        return self

    def put(self, site, name, *tiles, side=YOU, settled=None):
        state = self.at(site)
        state.base, state.owner = base(name), side
        if tiles:
            self.found(site, *tiles, by=side)
        if settled:
            state.colony = colony(settled)
        return self

    def hand(self):
        return sorted(CONTENT.cards[card].name for card in self.s.hand)

    def step(self, *answers, by_hand=False):
        """Run one step, as far as the answers take it."""
        self.match = Match(GAME, PACK, self.s, one_step=True)
        return self.answer(*answers, by_hand=by_hand)

    def answer(self, *answers, by_hand=False):
        for answer in answers:
            (self.match.answer if by_hand else self.match.play)(answer if isinstance(answer, tuple) else str(answer))
        return self

    def menu(self):
        self.s.phase = "player"
        return list(self.step().prompt.options)

    def act(self, option, *answers, by_hand=False):
        self.s.phase = "player"
        return self.step(option, *answers, by_hand=by_hand)

    def play(self, name, *answers):
        card = CONTENT.cards[self.card(name)]
        verb = next((trait for trait in ("edge", "special") if trait in card.traits), "upgrade")
        return self.give(name).act(f"{verb}:{self.card(name)}", *answers)

    def build(self, site, name, *answers):
        """With a team there and cards enough."""
        plenty = ("Habitat Kit", "Buried Habitat", "Arcology")[self.s.era]
        self.teams(site).give(*[plenty] * 5)
        self.at(site).explored += self.s.boxes_left(self.site(site))
        return self.act(f"build:{self.site(site)}", base(name), *answers)

    def stack_rival(self, *cards):
        """Each card is a tuple of sites or a dict of its other fields; the first is drawn first."""
        for card in reversed(cards):
            ((field, value),) = ({"sites": card} if isinstance(card, tuple) else card).items()
            self.s.rival_deck.append([getattr(entry, field) for entry in self.s.board.rival_cards].index(value))
        return self

    def rival(self, *cards, answers=()):
        """One competition turn, with these cards on top of its deck."""
        self.s.phase, self.s.rival_turns = "rival", 1
        return self.stack_rival(*cards).step(*answers)

    def turn_up(self, edge, *answers):
        """The competition discards one or two offers that pay it nothing, and turns up this Edge."""
        self.offer(*["Probe"] * 4).on_deck(edge)
        return self.rival({"offers": (1,) if self.s.era == 0 else (1, 2)}, answers=answers)

    def end_era(self, *answers):
        self.s.phase = "era-end"
        return self.step(*answers)

    def story(self):
        return " ".join(filter(None, (WORDING.narrate(self.s, event) for event in self.s.events)))

    def lines(self):
        return "\n".join(WORDING.question(self.s, self.prompt).lines)

    def warning(self, option):
        return WORDING.warning(self.s, self.prompt, option)

    def label(self, option):
        return WORDING.label(self.s, self.prompt, str(option))


def checked_game(pack, seed, *, every=1, player="random", options=None):
    """Play a game, checking at some prompts that the pieces add up and that the words fit. Returns the final state."""
    match = Match(GAME, pack, first_state(GAME, pack, str(seed), options))
    for number, _ in enumerate(play_out(match, player, str(seed))):
        if number % every or not (prompt := match.prompt):
            continue
        view = match.view()
        labels = [WORDING.label(view, prompt, option) for option in prompt.options]
        assert len({fold(label.name) for label in labels}) == len(labels)
        assert len("\n".join(WORDING.question(view, prompt).lines)) <= 1500
        assert all(WORDING.sheet(view, title) for title in WORDING.sheets)
        assert refusal(prompt, advise(match).answer) is None
        assert GAME.miscounts(match.state) == []
    assert 0 < len("\n".join(WORDING.ending(match.view()))) <= 1800
    return match.state
