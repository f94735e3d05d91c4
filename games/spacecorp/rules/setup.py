"""A new game from the set-up choices."""

from collections.abc import Mapping

from engine.chance import Chance
from engine.names import slug
from engine.packs import Pack
from games.spacecorp.content.model import Content
from games.spacecorp.rules import eras, levels
from games.spacecorp.state import NONE, SOURCES, SiteState, SpaceCorp


def new_state(chance: Chance, options: Mapping[str, str], pack: Pack[Content] | None) -> SpaceCorp:
    """The first era laid out, with the HQs chosen."""
    assert pack is not None
    hqs, rivals = pack.content.hqs, [slug(rival.name) for rival in pack.content.rivals]
    names = [slug(hq.name) for hq in hqs]
    hq = chance.below("hq", len(hqs)) if options["hq"] == "random" else names.index(options["hq"])
    rival = slug(hqs[hq].rival) if options["rival"] == "recommended" else options["rival"]
    state = SpaceCorp(
        chance=chance,
        pack=pack,
        hq=hq,
        rival=rivals.index(rival) if rival in rivals else NONE,
        last_era=int(options["eras"]) - 1,
        with_situations=rival == "situations",
        level=options.get("level", levels.STANDARD),
        earned=[0] * len(SOURCES),
        infra=[NONE] * hqs[hq].infra_slots,
    )
    eras.lay_out(state, SiteState())
    return state
