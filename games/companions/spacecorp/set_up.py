"""Each era's set-up under the letters of the Ventures solo rulebook, with only the steps that apply."""

from games.companions.spacecorp.rules import ERA_NAMES, MARINERS, PLANETEERS, RIVALS, STARFARERS, VenturesPlay

_SECURE_COLOURS = {MARINERS: "yellow", PLANETEERS: "purple", STARFARERS: "green"}
_FIRST_TEAM = {
    "roberts": " Put a competition team on contract 6.",
    "spacecorp": " Put a competition team on any Lagrange site.",
}
_PLANETEERS_BEYOND = {
    "you": "One of your teams may start on Ceres instead: draw an e1 tile there, take its awards and claim it. ",
    "nobody": "",
    "competition": "The competition gets three opening turns. ",
}
_STARFARERS_BEYOND = {
    "you": "Move a team of yours from Sol to Alpha Centauri; a competition team goes on Luhman 16.",
    "nobody": "Competition teams go on Alpha Centauri and Luhman 16.",
    "competition": "Competition teams go on Alpha Centauri and Luhman 16, and it gets three opening turns.",
}
_OFFERS = "Four offers, face up, from your era deck."


def pages(s: VenturesPlay) -> tuple[list[str], list[str]]:
    """The present era's steps, in two halves that each fit a phone."""
    steps = {MARINERS: _mariners, PLANETEERS: _planeteers, STARFARERS: _starfarers}[s.era](s)
    lines = [f"**{letter}.** {step}" for letter, step in zip("ABCDEFGHIJKLM", steps, strict=False)]
    if s.era != MARINERS:
        return lines[:5], lines[5:]
    return ["**First game:** swap card M43 for M43a, and add P59 and S77 to their decks.", *lines[:7]], lines[7:]


def _mariners(s: VenturesPlay) -> list[str]:
    stellar = s.rival == "stellar"
    rival = "Era Situations use no competition HQ" if s.rival == "situations" else f"It plays {RIVALS[s.rival]}"
    return [
        "Lay out the Mariners board, and the Business Display on its 1-2 player side.",
        f"Markers on the seven contracts. {_eighth_contract(s)} It gets the eighth marker.",
        "Shuffled tile piles: 6 e1, 3 e2.",
        "1st Beyond marker on the Asteroid Belt.",
        f"Take a Ventures HQ, 1P side up. {rival}.",
        f"Take {'the blue' if stellar else 'one colour of'} cubes and bases, less any bases that your HQ forbids.",
        f"Your HQ's Mariners teams start on Earth.{_FIRST_TEAM.get(s.rival, '')}",
        "The other 12 cubes go in the Competition Box. Fill its cup with"
        f" {'the yellow' if stellar else 'a spare colour of'} bases,"
        f" but no Secure, Exploiter or Shield Factory.{_secure(s)}",
        "Tan and black cubes on your Progress Wheel's start, if your HQ gets them.",
        "Your profit starts at 0, and the competition's at 2." if s.rival == "nova" else "Both profits start at 0.",
        _era_deck(s),
        _OFFERS,
        _competition_deck("Planeteers"),
    ]


def _planeteers(s: VenturesPlay) -> list[str]:
    return [
        "Shuffled tile piles: 6 e1, 14 e2 (two stacks), 8 e3.",
        _teams("the Inner Solar System"),
        f"{_PLANETEERS_BEYOND[s.holder]}The Beyond marker goes on the Oort Cloud.",
        f"All its bases go in the cup, now with Secure, Exploiter and Shield Factory.{_secure(s)}",
        _era_deck(s),
        _competition_deck("Starfarers"),
        _OFFERS,
        _progress(14, "Cooperative Empathy"),
        "Take an Adaptation if your genetics cube completed a lap in Mariners.",
        f"{_eighth_contract(s)} Its marker stays put.",
    ]


def _starfarers(s: VenturesPlay) -> list[str]:
    return [
        "Shuffled tile piles: 16 primary and 12 secondary (two stacks each), 5 alien.",
        _teams("Sol"),
        f"{_STARFARERS_BEYOND[s.holder]} Box the Beyond marker.",
        f"All its bases go back in the cup.{_secure(s)}",
        f"{_era_deck(s)} Keep your Starfarers Scoring card in sight.",
        _competition_deck("Mariners and the 8 Time cards"),
        _OFFERS,
        f"{_progress(12, 'Matter Shifting or Silent Partnering')} Unclaimed ones stay.",
        "Lay out the eleven colonies marked 1.",
        f"{_eighth_contract(s)} Its marker stays put.",
    ]


def _eighth_contract(s: VenturesPlay) -> str:
    return f"Draw contract 8 from the three {ERA_NAMES[s.era]} cards; its 1-4 player end counts."


def _secure(s: VenturesPlay) -> str:
    return f" Then add 3 {_SECURE_COLOURS[s.era]} Secure bases." if s.rival == "stellar" else ""


def _teams(home: str) -> str:
    return f"Its 12 teams go in the Competition Box. Those that your HQ gives you start in {home}."


def _era_deck(s: VenturesPlay) -> str:
    return (
        f"Your deck is {ERA_NAMES[s.era]}, without Time cards. Shuffle its 12 Start cards apart, take the hand that"
        " your HQ lists, and put those left on top of the shuffled rest."
    )


def _competition_deck(cards: str) -> str:
    return f"Its deck is {cards}, shuffled, with six random Start cards kept for the top."


def _progress(count: int, left_out: str) -> str:
    return f"Add this era's {count} progress cards to the Sideboard (no {left_out}), those with a profit on top."
