"""Preparing resources: tucking cards under the projects of one row."""

from engine.prompts import Flow, pick_one
from games.void.content.terms import KINDS
from games.void.rules import empire, menu, payment, resources
from games.void.rules.events import Prepared
from games.void.rules.moves import Prepare
from games.void.state import Project, VoidState


def prepare(s: VoidState, move: Prepare) -> Flow[None]:
    chosen = yield from payment.choose(s, menu.bill_for(s, move))
    _tuck(s, s.project(move.card), list(chosen.cards))


def prepare_by_hand(s: VoidState) -> Flow[None]:
    kind = KINDS.index((yield from pick_one("prepare-row", [KINDS[kind] for kind in menu.preparable_rows(s)])))
    projects = [str(project.card) for project in s.projects_of(kind)]
    for card in (yield from payment.choose(s, menu.row_bill(s, kind))).cards:
        project = yield from pick_one("prepare-for", projects, about=card)
        _tuck(s, s.project(int(project)), [card])


def _tuck(s: VoidState, project: Project, cards: list[int]) -> None:
    before = empire.prepared(s, project)
    project.unmatched += [card for card in resources.unmatched(s) if card in cards]
    for card in cards:
        payment.take(s, card)
    project.prepared += cards
    after = empire.prepared(s, project)
    s.record(Prepared(project.card, after - before, after, empire.project_cost(s, project)))
