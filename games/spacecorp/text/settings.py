"""The set-up choices."""

import functools
from collections.abc import Sequence

from engine.game import Setting
from engine.names import clip, sentence, slug
from engine.wording import Label
from games.spacecorp.content.model import Content
from games.spacecorp.rules.levels import GRANTS, STANDARD
from games.spacecorp.state import YOU
from games.spacecorp.text.hqs import hq_text, rival_text


@functools.lru_cache(maxsize=16)
def settings(content: Content) -> Sequence[Setting]:
    hqs = {"random": Label("Random", "Any of the HQs, by the deal")}
    for hq in content.hqs:
        hqs[slug(hq.name)] = Label(hq.name, clip(f"{sentence(hq.motto)} {hq_text(hq)}", 700))
    rivals = {"recommended": Label("Recommended", "The competition HQ that is matched to yours")}
    rivals |= {slug(rival.name): Label(rival.name, clip(rival_text(rival), 700)) for rival in content.rivals}
    rivals["situations"] = Label("Era Situations", "No competition HQ; a random twist in each era instead")
    rivals["none"] = Label("No HQ", "The plain competition, with no powers")
    first, second, _ = (era.name for era in content.eras)
    eras = {
        "3": Label("Three eras", "The whole game, about 70 turns"),
        "2": Label("Two eras", f"{first} and {second}"),
        "1": Label("One era", f"{first} only: a good first game"),
    }
    levels = {STANDARD: Label("Standard", "The published rules")}
    for name, (side, profits) in GRANTS.items():
        who = "easier. You gain" if side == YOU else "harder. The competition gains"
        levels[name] = Label(
            name.capitalize(), f"House variant, {who} {' / '.join(map(str, profits))}T as each era opens"
        )
    return [
        Setting("hq", "Your HQ", hqs),
        Setting("rival", "Competition", rivals),
        Setting("eras", "Length", eras),
        Setting("level", "Level", levels),
    ]
