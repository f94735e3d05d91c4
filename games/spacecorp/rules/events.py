"""Everything that can happen. Tags and the order of fields are the stored form, so they never change."""

from collections.abc import Callable
from typing import TypeAlias

from engine.events import TypedEvent, event_parser
from engine.state import Event


class _InEra(TypedEvent, frozen=True):
    """Every event starts with its era, which gives site and contract numbers their meaning."""

    era: int


class EraOpened(_InEra, tag="era-opens", frozen=True):
    """`rolled`: what unfulfilled contracts added to the new awards."""

    hq: int
    rival: int
    rolled: int


class RivalHeadStart(_InEra, tag="rival-head-start", frozen=True):
    turns: int


class RivalTeamStarted(_InEra, tag="rival-starts", frozen=True):
    site: int


class HeadStart(_InEra, tag="head-start", frozen=True):
    site: int


class SituationBegan(_InEra, tag="situation", frozen=True):
    number: int


class EraEnded(_InEra, tag="era-ends", frozen=True):
    reason: str


class BestSitePaid(_InEra, tag="best-site", frozen=True):
    side: int
    profit: int


class FinalProfitPaid(_InEra, tag="final-profit", frozen=True):
    side: int
    profit: int


class FinalProfitChosen(_InEra, tag="final-chosen", frozen=True):
    hq: int
    choice: str


class HomeBaseChosen(_InEra, tag="home-base", frozen=True):
    """Found only in games of release 1.0."""

    base: int


class LegacyChosen(_InEra, tag="legacy", frozen=True):
    base: int
    production: int


class Granted(_InEra, tag="granted", frozen=True):
    """What the game's level gives a side as an era opens."""

    side: int
    profit: int


EraEvent: TypeAlias = (
    EraOpened
    | RivalHeadStart
    | RivalTeamStarted
    | HeadStart
    | SituationBegan
    | EraEnded
    | BestSitePaid
    | FinalProfitPaid
    | FinalProfitChosen
    | HomeBaseChosen
    | LegacyChosen
    | Granted
)
"""An era's set-up and scoring."""


class BeyondTaken(_InEra, tag="beyond", frozen=True):
    side: int
    site: int


class Explored(_InEra, tag="explored", frozen=True):
    side: int
    site: int
    profit: int
    tiles: tuple[int, ...]


class ClaimPaid(_InEra, tag="claim-paid", frozen=True):
    """`side` has a claim on the site, and the other side has built there."""

    side: int
    site: int
    profit: int


class Colonized(_InEra, tag="colonized", frozen=True):
    side: int
    site: int
    colony: int
    profit: int


class ContractFulfilled(_InEra, tag="contract", frozen=True):
    side: int
    row: int
    card: int
    profit: int


SideEvent: TypeAlias = BeyondTaken | Explored | ClaimPaid | Colonized | ContractFulfilled
"""What either side can do."""


class Passed(_InEra, tag="passed", frozen=True):
    pass


class Drew(_InEra, tag="drew", frozen=True):
    cards: tuple[int, ...]


class Researched(_InEra, tag="researched", frozen=True):
    """The first `offers` of the cards were offers, and the rest came from the deck."""

    offers: int
    cards: tuple[int, ...]


class Moved(_InEra, tag="moved", frozen=True):
    """`loss`: the profit lost to radiation."""

    origin: int
    site: int
    turns: int
    loss: int


class Arrived(_InEra, tag="arrived", frozen=True):
    site: int


class Transported(_InEra, tag="transported", frozen=True):
    origin: int
    site: int


class TransportBooked(_InEra, tag="transport-booked", frozen=True):
    origin: int
    site: int


class TurnHeld(_InEra, tag="turn-held", frozen=True):
    pass


class ShortfallPaid(_InEra, tag="shortfall", frozen=True):
    profit: int


class ColonyPointBought(_InEra, tag="colony-point", frozen=True):
    profit: int


class Built(_InEra, tag="built", frozen=True):
    """`loss`: the profit lost to radiation. `ousted`: 1 if a competition team had to leave."""

    site: int
    base: int
    profit: int
    loss: int
    ousted: int


class Produced(_InEra, tag="produced", frozen=True):
    """`cut`: what the competition gained from it."""

    profit: int
    cut: int
    sites: tuple[int, ...]


class Gained(_InEra, tag="gained", frozen=True):
    profit: int


class Advanced(_InEra, tag="advanced", frozen=True):
    """`place`: the cube's steps past Start afterwards."""

    wheel: str
    steps: int
    place: int
    laps: int


class ProgressTaken(_InEra, tag="progress", frozen=True):
    card: int
    profit: int


class NoProgressLeft(_InEra, tag="no-progress", frozen=True):
    wheel: str
    profit: int


class TeamAdded(_InEra, tag="new-team", frozen=True):
    site: int


class Upgraded(_InEra, tag="upgraded", frozen=True):
    """`old`: the card replaced, or NONE. `returned`: 1 if it went back to the hand."""

    card: int
    old: int
    returned: int = 0


class SpecialPlayed(_InEra, tag="special", frozen=True):
    card: int


PlayerEvent: TypeAlias = (
    Passed
    | Drew
    | Researched
    | Moved
    | Arrived
    | Transported
    | TransportBooked
    | TurnHeld
    | ShortfallPaid
    | ColonyPointBought
    | Built
    | Produced
    | Gained
    | Advanced
    | ProgressTaken
    | NoProgressLeft
    | TeamAdded
    | Upgraded
    | SpecialPlayed
)
"""The player's actions and gains."""


class Salvaged(_InEra, tag="salvaged", frozen=True):
    card: int
    offers: tuple[int, ...]


class Sabotaged(_InEra, tag="sabotaged", frozen=True):
    card: int
    site: int


class Intercepted(_InEra, tag="intercepted", frozen=True):
    card: int


class Hacked(_InEra, tag="hacked", frozen=True):
    """`cards`: the competition's next cards, in the order in which it will draw them."""

    card: int
    cards: tuple[int, ...]


class Leaked(_InEra, tag="leaked", frozen=True):
    card: int


class Negotiated(_InEra, tag="negotiated", frozen=True):
    card: int
    profit: int


class Outbid(_InEra, tag="outbid", frozen=True):
    card: int
    row: int


EdgeEvent: TypeAlias = Salvaged | Sabotaged | Intercepted | Hacked | Leaked | Negotiated | Outbid
"""An Edge card that the player plays."""


class RivalDrew(_InEra, tag="rival-card", frozen=True):
    """`why`: the reason that it does not simply act as the card says, or empty. `site`: where it acts."""

    card: int
    why: str
    site: int | None


class RivalTeamSent(_InEra, tag="rival-team", frozen=True):
    site: int


class RivalOutOfTeams(_InEra, tag="rival-no-team", frozen=True):
    pass


class RivalOutOfBases(_InEra, tag="rival-no-base", frozen=True):
    site: int


class RivalBuilt(_InEra, tag="rival-base", frozen=True):
    site: int
    base: int
    match_profit: int
    bonus: int


class RivalColonyPaid(_InEra, tag="rival-income", frozen=True):
    site: int
    colony: int
    profit: int


class RivalBid(_InEra, tag="rival-bid", frozen=True):
    row: int
    card: int


class RivalScoredOffers(_InEra, tag="rival-offers", frozen=True):
    card: int
    paying: tuple[int, ...]


class RivalTookProgress(_InEra, tag="rival-progress", frozen=True):
    """`card`: the competition's card. `left`: the copies that were there to take."""

    card: int
    left: int
    profit: int


RivalEvent: TypeAlias = (
    RivalDrew
    | RivalTeamSent
    | RivalOutOfTeams
    | RivalOutOfBases
    | RivalBuilt
    | RivalColonyPaid
    | RivalBid
    | RivalScoredOffers
    | RivalTookProgress
)
"""The competition's card."""


class EdgeIgnored(_InEra, tag="edge-ignored", frozen=True):
    card: int


class EdgeMissed(_InEra, tag="edge-missed", frozen=True):
    card: int


class EdgeBlocked(_InEra, tag="edge-blocked", frozen=True):
    card: int


class RivalSalvaged(_InEra, tag="rival-salvage", frozen=True):
    """`starts`: how many Start cards left the offers."""

    card: int
    profit: int
    starts: int


class RivalSabotaged(_InEra, tag="rival-sabotage", frozen=True):
    """The player's team retreated from `site` to `haven`."""

    card: int
    site: int
    haven: int


class RivalIntercepted(_InEra, tag="rival-intercept", frozen=True):
    card: int


class RivalHacked(_InEra, tag="rival-hack", frozen=True):
    card: int
    lost: int


class RivalLeaked(_InEra, tag="rival-leak", frozen=True):
    card: int
    lost: int


class RivalNegotiated(_InEra, tag="rival-negotiations", frozen=True):
    card: int
    profit: int


RivalEdgeEvent: TypeAlias = (
    EdgeIgnored
    | EdgeMissed
    | EdgeBlocked
    | RivalSalvaged
    | RivalSabotaged
    | RivalIntercepted
    | RivalHacked
    | RivalLeaked
    | RivalNegotiated
)
"""An Edge card that the competition turns up."""

GameEvent: TypeAlias = EraEvent | SideEvent | PlayerEvent | EdgeEvent | RivalEvent | RivalEdgeEvent
parse_event: Callable[[Event], GameEvent] = event_parser(GameEvent)
