"""Heap, a tiny game with every kind of prompt, for testing the engine and the table apart from any real game."""

from PIL import Image

from engine.game import Advice, Game, Result, Setting
from engine.prompts import PickOne, amounts, pick_action, pick_one, pick_some
from engine.state import State
from engine.wording import Label, Question, Tip, Verb, Wording


class Heap(State):
    deck: list[int]
    hand: list[int]
    faction: str
    played: list[int] = []  # noqa: RUF012
    coins: int = 30
    gems: int = 30
    score: int = 0
    rival: int = 0
    round: int = 1
    rivals_turn: bool = False


def player_turn(s):
    moves = [f"play:{card}" for card in s.hand if s.coins + s.gems >= 2]
    moves += ["draw:1", "draw:2"] * (len(s.deck) > 1) + ["dump"] * bool(s.hand) + ["pass"]
    verb, _, argument = (yield from pick_action(moves)).partition(":")
    if verb == "pass":
        s.log("passed")
        s.rivals_turn = True
    elif verb == "dump":
        for card in (yield from pick_some("dump", [str(card) for card in s.hand], 0, len(s.hand))):
            discard(s, int(card))
        s.log("dumped")
    elif verb == "draw":
        yield from pay(s)
        s.hand += [s.chance.draw(s.deck) for _ in range(int(argument))]
        s.log("drew")
    else:
        yield from pay(s)
        side = yield from pick_one("side", ["low", "high"])
        discard(s, int(argument))
        s.score += 1 if side == "low" else 2
        s.log("played", int(argument))


def discard(s, card):
    s.hand.remove(card)
    s.played.append(card)


def pay(s):
    cost = min(2, s.coins + s.gems)
    coins = min(cost, s.coins)
    mix = yield from amounts(
        "pay",
        {"coins": s.coins, "gems": s.gems},
        {"coins": coins, "gems": cost - coins},
        check=lambda mix: None if sum(mix.values()) == cost else f"Pay exactly {cost}.",
        routine=True,
    )
    s.coins, s.gems = s.coins - mix["coins"], s.gems - mix["gems"]


class HeapWording(Wording):
    title = short_title = "Heap"
    goal = "Outscore the rival in three rounds."
    notice = "Heap is made up."
    automa = "The rival"
    verbs = (
        Verb("play", "Play a card", "card", "Play a card"),
        Verb("draw", "Draw cards", "count", "Draw"),
        Verb("dump", "Discard cards"),
        Verb("pass", "End the round"),
    )
    sheets = ("Hand",)
    topics = {"Summary": "Play cards.", "Passing": "The rival rolls."}  # noqa: RUF012

    def clock(self, view):
        return f"Round {view.round}"

    def narrate(self, view, event):
        return " ".join([event.kind.capitalize(), *map(str, event.args)]) + "."

    def question(self, view, prompt):
        return Question(f"Choose: {prompt.key}", [f"{view.coins} coins, {view.gems} gems"])

    def label(self, view, prompt, option):
        return Label(option.replace("play:", "Card ").replace(":", " ").capitalize(), "costs 2" * (":" in option))

    def warning(self, view, prompt, option):
        return "You have not scored yet." if option == "pass" and view.faction == "wary" and not view.score else None

    def stake(self, view, prompt, option):
        return "It costs 2." if option.startswith("draw") else None

    def blocked(self, view, verb):
        return {f"Card {card}": "it is already played" for card in view.played} if verb == "play" else {}

    def text_board(self, view):
        return f"Score {view.score} to {view.rival}, {len(view.hand)} in hand"

    alt_text = text_board

    def sheet(self, view, title):
        return [f"Card {card}: " + "a fine card " * 10 for card in view.hand]

    def cards(self, pack):
        return {"Golden Card": "It shines.", "Iron Card": "It rusts."}

    def tips(self, view, prompt):
        return [Tip(prompt.key, f"About {prompt.key}.")]

    def score_sources(self, view):
        return [("Cards", view.score), ("Nothing else", 0)]

    def ending(self, view):
        return [f"You {view.score}, the rival {view.rival}."]


def coach(view, prompt, imagine):
    if not isinstance(prompt, PickOne):
        return Advice(prompt.suggested or (), "Keep it simple.")
    if prompt.menu and view.score >= 4 * view.round:
        return Advice("pass", "That will do.")
    return Advice("high" if prompt.key == "side" else prompt.options[0], "It scores most.")


class HeapGame(Game):
    id = "heap"
    state_type = Heap
    wording = HeapWording()
    players = {"coach": coach}  # noqa: RUF012
    fits_a_sitting = True

    def settings(self, pack):
        factions = {name: Label(name.capitalize(), f"The {name} ones") for name in ("bold", "wary", "rich", "poor")}
        return [
            Setting("faction", "Faction", factions),
            Setting("hand", "Hand", {"3": Label("Small"), "40": Label("Huge")}),
        ]

    def new_state(self, chance, options, pack):
        deck = list(range(60))
        chance.shuffle("deck", deck)
        hand = [chance.draw(deck) for _ in range(int(options["hand"]))]
        return Heap(chance=chance, deck=deck, hand=hand, faction=options["faction"])

    def step(self, state):
        if state.rivals_turn:
            roll = state.chance.roll("die")
            state.rival += roll
            state.log("rolled", roll)
            state.rivals_turn, state.round = False, state.round + 1
        else:
            yield from player_turn(state)

    def is_automa_step(self, state):
        return state.rivals_turn

    def is_over(self, state):
        return state.round > 3

    def result(self, s):
        brief = f"{s.score} to {s.rival}"
        return Result(s.score > s.rival, s.score, s.rival, s.score - s.rival, brief, s.faction.capitalize())

    def conceal(self, state):
        state.deck.sort()

    def redeal(self, state):
        state.chance.shuffle("deck", state.deck)

    def miscounts(self, s):
        return [] if sorted(s.deck + s.hand + s.played) == list(range(60)) else ["cards"]


class EpicWording(HeapWording):
    title = short_title = "Epic"


class EpicGame(HeapGame):
    """The same game, but said to take longer than a sitting."""

    id = "epic"
    wording = EpicWording()
    fits_a_sitting = False


HEAP, EPIC = HeapGame(), EpicGame()


def paint(scene):
    return Image.new("RGB", (64, 64), (scene.view.score * 9 % 256, scene.view.rival * 9, scene.view.round * 40))
