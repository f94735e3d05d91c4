"""SpaceCorp's released functions that took or gave moves as strings, and events as loose arguments."""

import typing
from inspect import Parameter, Signature

from msgspec import structs

from engine.events import TypedEvent
from engine.prompts import Flow, Prompt
from engine.state import Event
from engine.wording import Label
from games.spacecorp.rules import actions, menu
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.events import GameEvent, parse_event
from games.spacecorp.rules.moves import Action, Pass, parse_move
from games.spacecorp.state import SpaceCorp
from games.spacecorp.text import labels, rulebook
from games.spacecorp.text.narration import EventWriter

_OLD_PARAMETERS = {
    "home-base": {"base": "kind"},
    "built": {"base": "kind"},
    "beyond": {"site": "_site"},
    "rival-base": {"base": "kind", "match_profit": "match"},
    "rival-income": {"site": "_site"},
}


def take_action(company: Company, option: str) -> Flow[None]:
    move = parse_move(option)
    return actions.take_action(company, move if isinstance(move, Action) else Pass())


def legal_moves(company: Company) -> list[str]:
    return [str(move) for move in menu.legal_moves(company)]


def action_label(company: Company, option: str) -> Label:
    return labels.move_label(company, parse_move(option))


TOPICS = rulebook.stock_topics()


def first_base(company: Company) -> int:
    return next(kind for kind, base in enumerate(company.types) if base.count)


def hack_letters(prompt: Prompt) -> dict[str, str]:
    return {str(card): letter for card, letter in labels.card_letters(prompt).items()}


def note(self: SpaceCorp, kind: str, *args: int | str | None) -> None:
    self.log(kind, self.era, *args)


class Narrator(EventWriter):
    """Has a method for each kind of event, which takes the event's arguments after its era."""


def _add_method(kind: type[TypedEvent]) -> None:
    tag = str(kind.__struct_config__.tag)
    parameters = [Parameter("self", Parameter.POSITIONAL_OR_KEYWORD)]
    for field in structs.fields(kind)[1:]:
        how = Parameter.VAR_POSITIONAL if typing.get_origin(field.type) is tuple else Parameter.POSITIONAL_OR_KEYWORD
        default = Parameter.empty if field.required else field.default
        parameters.append(Parameter(_OLD_PARAMETERS.get(tag, {}).get(field.name, field.name), how, default=default))
    signature = Signature(parameters)

    def tell(self: Narrator, *args: object, **keywords: object) -> str | None:
        given = signature.bind(self, *args, **keywords).args[1:]
        return self.line(parse_event(Event(tag, (self.era, *given))))

    vars(tell)["__signature__"] = signature
    setattr(Narrator, tag.replace("-", "_"), tell)


for _kind in typing.get_args(GameEvent):
    _add_method(_kind)
