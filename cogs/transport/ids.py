"""Control ids. Each carries all that a press needs, so controls work after any restart."""

import enum
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from engine.prompts import Amounts, Answer, PickOne, PickSome, Prompt

_ID = re.compile(r"([a-z-]{1,12}):([0-9]{1,18}):([0-9]{1,9}):(.{0,80})", re.DOTALL)


class Op(enum.StrEnum):
    """What a control does. These words are in messages for good, so they never change."""

    SET = "set"
    PRESET = "preset"
    SETUP_PAGE = "options"
    START = "start"
    NEW_GAME = "new"
    CALL_OFF = "call-off"
    ANSWER = "a"
    MENU = "menu"
    CONFIRM = "yes"
    CONFIRM_BY_HAND = "hand"
    PICK = "pick"
    DRAFT = "d"
    PAGE = "page"
    COUNTER = "n"
    BACK = "back"
    OPEN_FORM = "form"
    SUBMIT_FORM = "filled"
    UNDO = "undo"
    CANCEL = "cancel"
    PAY = "pay"
    REWIND = "rewind"
    RESIGN = "resign"
    PLAY_IT = "play"
    HINT = "hint"
    PLAY_ACTION = "play-all"
    CARDS_PAGE = "cards"
    DISMISS = "dismiss"
    SHEET = "sheet"
    SHEET_PAGE = "leaf"
    CLOSE_SHEET = "close-sheet"
    RULES = "rules"
    BRING = "bring"
    REMATCH = "rematch"
    SAME_DEAL = "deal"
    TRY_AGAIN = "retry"
    REPLAY = "replay"
    FRAME = "frame"
    REVIEW = "review"
    REVIEW_PAGE = "review-page"
    TRY_DECISION = "retry-at"
    COACH_GAME = "coach"
    COACH_CHALLENGE = "coach-day"
    TIME_LAPSE = "time-lapse"
    EXPORT = "export"
    WATCH = "watch"
    FOLLOW = "follow"
    UNFOLLOW = "unfollow"
    DAILY = "daily"
    RESULT = "result"
    STANDINGS = "standings"
    ATTEMPTS = "attempts"
    COMPARE = "compare"
    PRACTISE = "practise"
    PING_ME = "ping-me"
    MISSED = "missed"
    RECORD = "record"
    SETTING = "setting"
    FORGET = "forget"
    PUZZLE = "puzzle"
    NEXT_PUZZLE = "next-puzzle"
    SOLUTION = "solution"

    def id(self, subject: int = 0, revision: int = 0, arg: object = "") -> str:
        return f"{self}:{subject}:{revision}:{arg}"


@dataclass(frozen=True)
class Press:
    """`subject` is a game's id, or a challenge's. `values` are what was chosen in a menu."""

    op: Op
    subject: int
    revision: int
    arg: str
    values: tuple[str, ...] = ()

    @property
    def value(self) -> str:
        """The menu's choice, or the button's argument."""
        return self.values[0] if self.values else self.arg

    @classmethod
    def parse(cls, custom_id: str, values: tuple[str, ...] = ()) -> "Press | None":
        found = _ID.fullmatch(custom_id)
        if found is None or found[1] not in set(Op):
            return None
        return cls(Op(found[1]), int(found[2]), int(found[3]), found[4], values)


def number(text: str) -> int:
    """A number from an id or a menu's value; anything else counts as 0."""
    return int(text) if re.fullmatch("[0-9]{1,19}", text) and int(text) < 2**63 else 0


def short_id(choice: str) -> str:
    """A set-up choice's id as it fits in a control. One made from a pack's name can be any length."""
    return choice if len(choice.encode()) <= 40 else f"~{hashlib.sha256(choice.encode()).hexdigest()[:16]}"


def full_id(given: str, choices: Iterable[str]) -> str:
    """The reverse of `short_id`. Anything else, such as the whole id in an older message, comes back as it is."""
    return next((choice for choice in choices if short_id(choice) == given), given)


def pack_answer(prompt: Prompt, answer: Answer) -> str:
    """An answer, legal or still a draft, short enough for an id."""
    if isinstance(answer, str):
        return answer
    if isinstance(answer, dict):
        return ".".join(str(answer.get(name, 0)) for name in prompt.options)
    return f"{sum(1 << index for index, option in enumerate(prompt.options) if option in answer):x}"


def unpack_answer(prompt: Prompt, text: str) -> Answer:
    """The reverse of `pack_answer`. Text that it did not write comes back as it is, which no such prompt accepts."""
    if isinstance(prompt, PickSome) and re.fullmatch("[0-9a-f]+", text) and not int(text, 16) >> len(prompt.options):
        return tuple(option for index, option in enumerate(prompt.options) if int(text, 16) >> index & 1)
    if isinstance(prompt, Amounts) and re.fullmatch(r"\.".join(["[0-9]{1,6}"] * len(prompt.limits)), text):
        return dict(zip(prompt.limits, map(int, text.split(".")), strict=True))
    return text


def first_draft(prompt: Prompt) -> Answer:
    if isinstance(prompt, PickOne):
        return ""
    if isinstance(prompt, PickSome):
        return ()
    return prompt.suggested or dict.fromkeys(prompt.limits, 0)
