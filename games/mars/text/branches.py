"""A move together with the answer to the question that it asks, as one press."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.names import capital
from engine.prompts import Prompt
from engine.wording import Combined, Label
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.grid import SPACE_NAMED, space_name
from games.mars.content.terms import BONUS_STEPS, OCEANS, STEP, TRACK_IDS, TRACK_WITH_ID, Bonus
from games.mars.rules.effects import OCEAN
from games.mars.rules.moves import ConvertPlants, FundProject, Move, Pass, PlayCard, UseAction, parse_move
from games.mars.rules.payment import card_bill
from games.mars.rules.placement import legal_spaces
from games.mars.rules.preview import Preview
from games.mars.rules.subjects import StepSubject, card_step, tile_step
from games.mars.rules.tableau import tableau
from games.mars.state import Mars, Phase
from games.mars.text import options, reasons, spaces
from games.mars.text.phrases import TRACK_NAMES, held
from games.mars.text.small_print import clipped, shortened
from games.mars.text.steps import say, say_action

_ASKING = (v.Either, v.Add, v.Trade, v.Place, v.BuildColony)
_TILE_KEYS = options.SPACE_KEYS - {"claim-space", "government-ocean"}
_BEST_SPACES: dict[type[Move], int] = {PlayCard: 2, UseAction: 2, FundProject: 2, ConvertPlants: 3}
_MOST_BRANCHES = 4
_WASTED = {Bonus.HEAT_PRODUCTION, Bonus.CARD, Bonus.TR}


def of_move(s: Mars, option: str) -> list[Combined]:
    """The move with each answer that is worth a line of its own."""
    move = parse_move(option)
    if not _may_ask(move):
        return []
    preview = Preview(s)
    preview.move(option)
    if (asked := preview.prompt) is None or preview.revealed:
        return []
    if asked.key in _TILE_KEYS:
        return list(_placements(s, move, preview, asked))
    if isinstance(move, PlayCard) or asked.key not in ("either", "add-to", "amount", "build-colony"):
        return []
    # A wasteful answer is left to the question itself, which warns of it.
    sound = [one for one in options.order(preview.s, asked) if not reasons.warning(preview.s, asked, one)]
    if len(sound) > _MOST_BRANCHES:
        sound = sound[:1] if asked.key == "amount" else []
    whole = len(sound) == len(asked.options)
    found = (_then(preview, one, _branch_label(s, move, preview.s, asked, one)) for one in sound)
    return [replace(one, replaces=whole) for one in found]


def _may_ask(move: Move) -> bool:
    """Spares most moves their preview."""
    match move:
        case PlayCard(number):
            return any(isinstance(step, v.Place) for step in CARDS[number].play)
        case UseAction(number):
            return any(isinstance(step, _ASKING) for step in CARDS[number].action)
        case FundProject(name):
            return isinstance(PROJECTS[name].play[0], _ASKING)
    return isinstance(move, ConvertPlants)


def _then(preview: Preview, option: str, label: Label) -> Combined:
    assert preview.prompt is not None
    answers = [*preview.answers, (preview.prompt.key, option)]
    shown = Label(clipped(label.name, 80), clipped(label.detail))
    return Combined("/".join(str(answer) for _, answer in answers), shown, answers)


def _placements(s: Mars, move: Move, preview: Preview, asked: Prompt) -> Iterator[Combined]:
    tile = tile_step(asked)[1].tile.name.lower().replace("special", "tile")
    most = 1 if s.phase is Phase.FINAL_GREENERIES else _BEST_SPACES[type(move)]
    for rank, space in enumerate(options.order(preview.s, asked)[:most]):
        gains = spaces.gains(preview.s, asked.key, asked.subject(StepSubject), SPACE_NAMED[space])
        match move:
            case PlayCard(number):
                cost = options.payment(card_bill(s, CARDS[number], tableau(s)))
                label = Label(f"{CARDS[number].name}: {tile} on {space}", f"{cost} · {space}: {gains}")
            case UseAction(number):
                does = options.action_detail(s, CARDS[number])
                label = Label(f"{CARDS[number].name}: {tile} on {space}", f"{does} · {gains}")
            case FundProject(name):
                label = Label(f"{PROJECTS[name].name} on {space}", f"{options.project_price(s, name)} · {gains}")
            case _:
                label = Label(f"Plants → greenery on {space}", gains)
        placed = replace(_then(preview, space, label), after=isinstance(move, PlayCard))
        best_greenery = isinstance(move, ConvertPlants) and not rank
        yield replace(placed, button=True, line=f"🌲 {space}: {gains}") if best_greenery else placed


def _branch_label(before: Mars, move: Move, s: Mars, asked: Prompt, option: str) -> Label:
    shown = options.label(s, asked, option)
    if isinstance(move, FundProject):
        cost = options.project_price(before, move.project)
        return Label(f"{PROJECTS[move.project].name} on {shown.name}", f"{cost} · {shown.detail}")
    assert isinstance(move, UseAction)
    card = CARDS[move.card]
    if asked.key == "either":
        sides = card_step(asked, v.Either)[1].sides
        whole = len(card.action) == 1
        side = sides[int(option)]
        detail = options.action_detail(before, card, side if whole else None)
        return Label(f"{card.name}: {_gist(s, card, side, sides)}", detail)
    if asked.key == "add-to":
        stock = f"{shown.name} has {held(int(option), s.played[int(option)])}"
        where = "here" if int(option) == card.number else f"to {shown.name}"
        return Label(f"{card.name}: add {where}", f"{capital(say_action(card.action, card))} · {stock}")
    return Label(f"{card.name}: {shown.name[0].lower()}{shown.name[1:]}", options.action_detail(before, card))


def _gist(s: Mars, card: Card, side: v.Steps, sides: tuple[v.Steps, ...]) -> str:
    """What a side brings, and its cost too if only that tells it from another."""

    def brings(steps: v.Steps) -> v.Steps:
        return [step for step in steps if not v.is_cost(step)]

    alike = sum(brings(other) == brings(side) for other in sides) > 1
    return shortened(say(side if alike else brings(side), card), options.BUTTON_ROOM - len(card.name) - 2)


def passes(s: Mars) -> list[Combined]:
    """Passing together with each step that the World Government could then take."""
    preview = Preview(s)
    preview.move(str(Pass()))
    asked = preview.next_step()
    if asked is None or asked.key != "government":
        return []
    found = []
    for option in asked.options:
        track = TRACK_WITH_ID[option]
        answers, step = [*preview.answers, (asked.key, option)], TRACK_NAMES[track]
        if track is OCEANS:
            space = _ocean_spaces(s)[0]
            answers, step = [*answers, ("government-ocean", space)], f"ocean on {space}"
        elif BONUS_STEPS[track].get(s.levels[track] + STEP[track]) in _WASTED:
            step += ", bonus lost"
        label = Label(f"Pass · 🏛️ {step}", "End this generation, and give the World Government this step")
        found.append(Combined(f"pass:{option}", label, answers, button=True))
    return found


def government_oceans(s: Mars) -> list[Combined]:
    """The World Government's ocean together with its best spaces."""
    key, found = "government-ocean", []
    for space in _ocean_spaces(s)[:2]:
        bonus = spaces.printed_bonus(SPACE_NAMED[space], s.board)
        label = Label(f"Ocean on {space}", f"Wastes {bonus}" if bonus else "")
        answers = [("government", TRACK_IDS[OCEANS]), (key, space)]
        found.append(Combined(f"oceans/{space}", label, answers, button=True, after=True))
    return found


def _ocean_spaces(s: Mars) -> list[str]:
    free = map(space_name, sorted(legal_spaces(s, OCEAN)))
    return spaces.ranked(s, "government-ocean", StepSubject(None, OCEAN), free)
