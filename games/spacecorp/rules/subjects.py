"""What each prompt is about, by its key. A prompt that is not listed has no subject.

- `Bill`: pay
- `Trip`: speed
- a site's number: base, next-base, colony, colony-point, tile, head-start, retreat-site
- a card's number: slot, guard, retreat-team, lose-infra
- how many cards are taken: research
- a wheel's name: progress
"""

from typing import NamedTuple

from games.spacecorp.rules.payment import Bill

__all__ = ["Bill", "Trip"]


class Trip(NamedTuple):
    """A team's Move from `origin` to `site`."""

    origin: int
    site: int
