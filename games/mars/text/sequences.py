"""Several moves in a row, as one press: the generation's routine, and a move made over and over."""

from collections.abc import Iterable, Iterator

from engine.names import counted, listed
from engine.wording import Combined, Label
from games.mars.content import vocabulary as v
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.terms import HEAT_PER_STEP, RESOURCES, TEMPERATURE, TRACKS, Track
from games.mars.rules.legality import can_convert_plants, open_sides
from games.mars.rules.moves import ConvertHeat, ConvertPlants, FundProject, PlayCard, UseAction
from games.mars.rules.payment import card_bill
from games.mars.rules.preview import Preview
from games.mars.rules.tableau import tableau
from games.mars.rules.waste import gains_nothing, is_free, overshot_tracks
from games.mars.state import Mars
from games.mars.text import options
from games.mars.text.phrases import more, production_name, reading, signed
from games.mars.text.small_print import clipped
from games.mars.text.steps import say_action

MOST_ACTIONS, MOST_CONVERSIONS = 8, 6
"""Together they stay within the steps that one undo can reach."""
_MOST_PROJECTS = 3
_DETAIL_ROOM = 100


def routines(s: Mars) -> Iterator[Combined]:
    """Last generation's card actions again; all that is free; and both together."""
    again, repeated = _use_all(Preview(s), s.used_before)
    if len(repeated) > 1:
        label = Label(f"Repeat {len(repeated)} card actions", _summary(s, again.s, repeated))
        yield Combined("action:repeat", label, again.answers, button=True, line=f"🔁 {label.detail}")

    def offer(name: str, title: str) -> Iterator[Combined]:
        if len(used) + len(also) > 1 and done.answers != again.answers:
            parts = [counted(len(used), "action"), *also] if used else also
            label = Label(f"{title}: {', '.join(parts)}", _summary(s, done.s, used))
            yield Combined(f"action:{name}", label, done.answers)

    done, used = _use_all(Preview(s), [card.number for card in tableau(s).actions], free=True)
    done, steps = _all_heat(done)
    also = ["heat"] if steps else []
    yield from offer("free", "Free moves")
    if planted := _best_greenery(done):
        done, space = planted
        also.append(f"plants on {space}")
        yield from offer("free/plants", "Free moves")
    done, paid = _use_all(done, s.used_before)
    if paid:
        used += paid
        yield from offer("routine", "Whole routine")


def play_and_use(s: Mars, number: int) -> Iterator[Combined]:
    """A card and, at once, its action."""
    card = CARDS[number]
    if not card.action:
        return
    played = Preview(s)
    if played.move(str(PlayCard(number))) and not played.revealed:
        done, used = _use_all(played, [number])
        if used:
            price = options.payment(card_bill(s, card, tableau(s)))
            plan = _usual_use(played.s, number)
            does = say_action(plan[1] if plan else card.action, card)
            label = Label(f"{card.name}, and use it", clipped(f"{price} · Then {does}"))
            yield Combined(f"play:{number}/use", label, done.answers, after=True)


def all_heat(s: Mars) -> Iterator[Combined]:
    done, steps = _all_heat(Preview(s))
    if steps > 1:
        label = Label(f"{steps * HEAT_PER_STEP} heat → {steps} steps", clipped(_outcome(s, done.s)))
        yield Combined("convert:heat/all", label, done.answers, button=True)


def projects(s: Mars, name: str) -> Iterator[Combined]:
    """A standard project that only raises a track, twice and three times."""
    project = PROJECTS[name]
    if isinstance(step := project.play[0], v.Raise):
        runs = _repeated(Preview(s), str(FundProject(name)), step.track, _MOST_PROJECTS)
        for times, done in list(enumerate(runs, 1))[1:]:
            if not done.revealed:  # it would be final, and only one project's price is confirmed
                label = Label(f"{project.name} ×{times}", clipped(_outcome(s, done.s)))
                yield Combined(f"project:{name}/{times}", label, done.answers, after=True)


def _all_heat(start: Preview) -> tuple[Preview, int]:
    runs = [start, *_repeated(start, str(ConvertHeat()), TEMPERATURE, MOST_CONVERSIONS)]
    return runs[-1], len(runs) - 1


def _repeated(done: Preview, option: str, track: Track, most: int) -> Iterator[Preview]:
    """After each time that the move raises its track. A bonus ocean ends the run, at its question."""
    for _ in range(most):
        if done.prompt or not (left := done.s.steps_left(track)):
            return
        again = done.branch()
        if not again.move(option) or again.s.steps_left(track) == left:
            return
        yield (done := again)


def _use_all(done: Preview, numbers: Iterable[int], *, free: bool = False) -> tuple[Preview, list[int]]:
    """Use those of the cards that are ready and do some good, leaving out any with a real choice to make."""
    used: list[int] = []
    for number in numbers:
        if done.prompt or len(used) == MOST_ACTIONS:
            break
        if number in done.s.used or not (plan := _usual_use(done.s, number)):
            continue
        side, steps = plan
        if free and not is_free(done.s, steps, CARDS[number]):
            continue
        tried = done.branch()
        if not tried.move(str(UseAction(number))):
            continue
        if tried.prompt and tried.prompt.key == "either" and side is not None:
            tried.answer(str(side))
        if tried.prompt is None:
            done = tried
            used.append(number)
    return done, used


def _usual_use(s: Mars, number: int) -> tuple[int | None, v.Steps] | None:
    """The side that goes without saying, and its steps: a card cashes in its resources if it can, or else collects."""
    card = CARDS[number]
    ways: list[tuple[int | None, v.Steps]] = [(None, card.action)]
    if isinstance(either := card.action[0], v.Either):
        ways = [(side, either.sides[side]) for side in open_sides(s, either, card)]
    ways = [way for way in ways if not (overshot_tracks(s, way[1], card) or gains_nothing(s, way[1], card))]
    ways = [way for way in ways if isinstance(way[1][0], v.Take)] or ways
    return ways[0] if len(ways) == 1 else None


def _best_greenery(start: Preview) -> tuple[Preview, str] | None:
    if start.prompt or not can_convert_plants(start.s):
        return None
    done = start.branch()
    if not done.move(str(ConvertPlants())) or done.prompt is None or done.prompt.key != "greenery-space":
        return None
    space = options.order(done.s, done.prompt)[0]
    if SPACE_NAMED[space] == done.s.board.pole:  # it is not free
        return None
    done.answer(space)
    return done, space


def _summary(before: Mars, after: Mars, used: list[int]) -> str:
    """What it all comes to, after as many of the cards' names as there is room for."""
    names, outcome = [CARDS[number].name for number in used], _outcome(before, after)
    for shown in range(len(names), 0, -1):
        named = listed([*names[:shown], f"{len(names) - shown} more"] if names[shown:] else names)
        if len(text := f"{named}: {outcome}" if outcome else named) <= _DETAIL_ROOM:
            return text
    return clipped(outcome)


def _outcome(before: Mars, after: Mars) -> str:
    """The net change. Resources on cards are left out."""
    parts = [more(r, change) for r in RESOURCES if (change := after.stock[r] - before.stock[r])]
    for resource in RESOURCES:
        if change := after.production[resource] - before.production[resource]:
            parts.append(f"{signed(change)} {production_name(resource)}")
    if after.tr != before.tr:
        parts.append(f"{signed(after.tr - before.tr)} TR")
    if (drawn := len(after.hand) - len(before.hand)) > 0:
        parts.append(f"draw {counted(drawn, 'card')}")
    if reached := [reading(t, after.levels[t]) for t in TRACKS if after.levels[t] != before.levels[t]]:
        parts.append(f"to {listed(reached)}")
    return ", ".join(parts)
