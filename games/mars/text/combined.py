"""Which one-press moves a question offers, beside its plain options."""

from engine.prompts import Prompt
from engine.wording import Combined
from games.mars.content.terms import OCEANS, TRACK_IDS
from games.mars.rules.moves import MENU_KEYS, ConvertHeat, FundProject, Pass, PlayCard, UseAction, parse_move
from games.mars.state import Mars
from games.mars.text import branches, reasons, sequences


def combined(s: Mars, prompt: Prompt) -> list[Combined]:
    if prompt.key == "government" and TRACK_IDS[OCEANS] in prompt.options:
        return branches.government_oceans(s)
    if prompt.key not in MENU_KEYS:
        return []
    moves = {option: parse_move(option) for option in prompt.options}
    kinds = set(map(type, moves.values()))
    found = list(sequences.routines(s)) if kinds & {UseAction, ConvertHeat} else []
    for option, move in moves.items():
        found += branches.of_move(s, option)
        match move:
            case PlayCard(number):
                found += sequences.play_and_use(s, number)
            case ConvertHeat():
                found += sequences.all_heat(s)
            case FundProject(name):
                found += sequences.projects(s, name)
            # These passes lead on to research and are final, so they wait until little is left to do.
            case Pass() if not kinds >= {PlayCard, FundProject} and not reasons.warning(s, prompt, option):
                found += branches.passes(s)
    return found
