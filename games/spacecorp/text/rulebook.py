"""The rules by topic, with a pack's own numbers and names."""

import functools
from importlib import resources

from engine import packs
from engine.names import clip, counted, listed
from games.spacecorp.content import reader
from games.spacecorp.content.model import PLANETEERS, STARFARERS, Content
from games.spacecorp.rules.odds import HORIZON
from games.spacecorp.text import terms
from games.spacecorp.text.board import TEAM_MARKS

TOPIC_ROOM = 1900


def topics(content: Content) -> dict[str, str]:
    written = {
        "Summary": _SUMMARY,
        "Your turn": _turn(content),
        "Paying": _paying(content),
        "Bases": _bases(content),
        "Contracts and eras": _contracts(content),
        "The competition": _competition(content),
        "Edge cards": _edges(content),
        "Radiation and progress": _radiation(content),
        "The stars": _stars(content),
        "Reading the map": _MAP,
        "What is reconstructed": _RECONSTRUCTED,
    }
    return {key: clip(text, TOPIC_ROOM) for key, text in written.items()}


@functools.cache
def stock_topics() -> dict[str, str]:
    source = (resources.files("games.spacecorp.content") / "stock.toml").read_text(encoding="utf-8")
    return topics(reader.read_content(packs.split(source)[1]))


_SUMMARY = """\
You run a space company for three eras: the inner planets, the outer planets, the stars. **Finish with more profit \
(T) than the competition**, which plays by drawing cards. A tie is a loss.

Each turn, take **one action**. The usual chain is **Move** a team from your base to a site, **Explore** it, then \
**Build** a base there. Profit comes from discoveries, from **contracts** (first to meet one gets it), from \
**Produce**, and in the last era from **colonies**.

An action has a cost. Pay it with cards of that kind from your hand, plus your **infra**, which counts every turn \
and is never spent. **Research** takes new cards; **Upgrade** installs a 🔧 card as infra. The menus list only what \
you can afford, and the bot proposes the payment.

An era ends when six contracts are fulfilled or either deck runs out. You keep your profit, infra, progress cards \
and one producing tile."""


def _turn(content: Content) -> str:
    rules = content.rules
    return f"""\
Take one action:
- **Research**, with {counted(rules.research_limit, "card")} or fewer in hand: take offers, then the rest from the deck.
- **Move** a team from or to one of your bases; home is one. Distance and gravity set the cost.
- **Explore** where you have a team: reveal a discovery and take its award. The team **claims** it while it stays.
- **Build** where you have a team and the site is explored. Lagrange points need no exploring.
- **Produce**: your best tiles pay their production, one tile per point of Produce. No team is needed.
- **Upgrade**: install a 🔧 card in an infra slot.
- **Genetics** or, from era 2, **Revelation**: step towards a progress card.
- **Special**: play a Special card.
- **Colonize** (era 3).

You then collect every contract you meet. A team that did not act may **transport** between two of your bases, if \
one is a Spaceport. The offers are refilled, and with {counted(rules.draw_at, "card")} or fewer you draw one.

One ⚡**Edge** card a turn is free, before or after the action.

The action ends your turn, so choose a transport or an Edge first; the transport still happens afterwards. To decide \
after seeing how the action goes, press **Keep turn open** before it. Your HQ may change these steps."""


def _paying(content: Content) -> str:
    rules = content.rules
    return f"""\
Value = (cards + infra + bonuses) × multipliers. It must reach the cost; any excess is lost. With nothing to add up, \
a multiplier card serves as the base value: Move ×3 alone is Move 3. Bonuses need a card or infra.

From era 2, profit can cover a **shortfall** of up to {rules.shortfall} in a Move, Explore or Build, at 1T a point.

A card such as Move 2/Build 2 gives one use or the other. **Time** doubles one Move, Explore or Build, and is kept \
from era to era until then. Spent cards never return.

You have Research {rules.research} as fixed infra, and three slots, the first printed with Move {rules.printed_move}. \
Infra stays from era to era. A replaced card of this era returns to your hand; an older one leaves play.

The bot proposes the payment that wastes least, and keeps the cards that a Move's destination needs. To choose other \
cards, switch on **Pay by hand**, under the menus, before you pick your action."""


def _bases(content: Content) -> str:
    lines = [
        "A base stands on a tile or a Lagrange point. Building sends any competition team there away. Building on "
        f"the other side's claim pays it {content.rules.claim_profit}T."
    ]
    for base in content.bases:
        era = base.from_era - 1
        notes = [era and f"from era {base.from_era}", base.needs and f"needs {terms.site_needs(base.needs)}"]
        note = f" ({terms.joined(notes, ', ')})" if any(notes) else ""
        lines.append(f"- **{base.name}**{note}: {terms.base_text(base, content.eras[era], era)}.")
    return "\n".join(lines) + (
        "\n\n`/card` has the numbers for later eras. When an era ends, one producing tile and its base become your "
        "**Legacy Production**, in place of any before. That base only produces."
    )


def _contracts(content: Content) -> str:
    beyond = listed((era.sites[-1].name for era in content.eras[:STARFARERS]), "then")
    return f"""\
Each era has eight contracts. Each pays once, to the first side to meet it after its own action. Home and Legacy \
Production never count as a site. An unfulfilled contract adds its award to the same row in the next era.

The competition wins some contracts only by drawing their card twice: first it **bids** with a team, then it \
collects. A bid does not stop you.

The sixth contract, or an empty deck, ends the era. If the competition causes that, you get one last turn. After \
eras 1 and 2 it gains the production of its best site.

**Beyond** is the farthest site of eras 1 and 2: {beyond}. The first side there takes the marker; your team is then \
out for the era. With it you start the next era with a team already out on the map. If the competition has it, it \
opens with three turns in a row."""


def _competition(content: Content) -> str:
    bonus = " / ".join(str(era.match_profit) for era in content.eras)
    return f"""\
It draws one card a turn and pays no costs.

**A site**: it sends a team. If its team is already there, it explores and builds, and gains {bonus}T (by era) if a \
random base suits the site. Of two sites it prefers one with its team.

If the site has a base, it acts where it already has a team:
- your base, or two sites that both have bases: at its **highest** numbered team;
- its own base: at its **lowest**.
Beyond has no number, so it is passed over. With no team to turn to, it draws again.

In era 3, your base sends it to its **lowest** team and your colony to its **highest**. Its team stays at a new \
base, and founds a colony when it next acts there. Its own colony pays it again.

**Offers**: it discards those offers, earning 1T for each that fits its HQ. An ⚡Edge turned up while refilling \
strikes you.

**Contract**: it bids, or wins a contract it has bid on.

**Progress card**: it takes one copy, and the offers are replaced."""


def _edges(content: Content) -> str:
    kinds = {card.edge: card for card in content.cards if card.edge}
    lines = [
        f"- **{card.name}**: {terms.power_of(content, card)}. (Turned up: {terms.threat_of(content, card)}.)"
        for card in kinds.values()
    ]
    opening = (
        "An ⚡Edge card can be spent for its value, or played free before or after your action, one a turn. An extra "
        "turn has none. One that the competition turns up while refilling the offers strikes you."
    )
    return "\n".join([opening, *lines])


def _radiation(content: Content) -> str:
    regions = [f"{region.name} {region.radiation}T" for region in content.eras[PLANETEERS].regions if region.radiation]
    return f"""\
In era 2, a Move to or a Build in a region marked ☢ costs profit: {listed(regions) or "here, none is"}. In era 3 \
every Move costs {content.eras[STARFARERS].move_radiation}T, and a Build at a flare star costs profit too. If you \
cannot pay, you cannot take the action unshielded.

Move 6 (🛡4) gives 6, or 4 with a shield. One shielded card or infra protects the whole action. The bot uses a \
shield whenever that saves profit.

A lap of {content.rules.lap} steps earns an Adaptation for **Genetics**, or a Breakthrough for **Revelation**: powers \
that last all game. Steps come from cards, discoveries, bases and colonies. Revelation starts in era 2. A Genetics lap \
in era 1 earns one Adaptation when era 2 begins."""


def _stars(content: Content) -> str:
    rules = content.rules
    return f"""\
In era 3 a trip takes {counted(rules.trip_turns, "turn")}, and one fewer for each further multiple of the cost that \
you pay. Your other teams act meanwhile.

Exploring reveals a system's **primary** discoveries, and a second Explore its **secondaries**; both costs together \
do both. An alien icon adds an alien tile. Build needs them all explored, and puts a base on every tile.

**Colonize** a system with your base; no team is needed. Its **colony points** are those of its tiles and your \
powers, and one each for:
- a colony of yours within {rules.colony_reach};
- {listed((f"your {base.name} base" for base in content.bases if any(base.region_build)), "or") or "industry"} there;
- two or more bases;
- Build {rules.single_star_point_cost} ({rules.colony_point_cost} in a system of several stars);
- paying {rules.colony_point_fee}T.
Take a colony worth no more than that: it pays its value and has an effect.

When the era's second contract is fulfilled, choose your **final profit** for good: the colony bonus \
({" / ".join(map(str, rules.colony_bonus))}T for 1, 2, 3… colonies), or your HQ's own option. The competition takes \
the colony bonus.

In a shorter game, both sides end by adding their best site's production."""


_MAP = f"""\
You are **blue**, with square bases; the competition is **orange**, with six-sided ones. Each base is named under its \
site, "+2" counts a system's others, and the **Bases** sheet is the key to their signs. A dome is a colony, with its \
value. Your teams are the ships {listed(TEAM_MARKS)}; one between the stars shows the turns it has left.

**α5** beside a free site: a Move there costs team α 5. It is on a bright plate if you can make it now. Each faint \
line crossed adds 1 to a Move; among the stars, the lines mark every 5 of distance from home.

Under a site, **E** and **B** are the costs to explore and build, **P** is production and **C** colony points. A \
diamond site is a Lagrange point, which needs no exploring. A drop is water, a leaf life, a star a wonder and a face \
aliens. **☢** is what radiation costs you there, after your powers and bases, unless a card or infra shields you.

An **orange arc** and its percentage are the odds that the competition takes the site within {HORIZON} turns, \
estimated from the cards left in its deck. The **Sites** sheet lists them all. A turquoise ring marks where you can \
act without moving, and a yellow ring what the competition has just changed.

Below the map are your **infra**, which is what each action is worth with no card, and the four **offers**, in the \
cards' icons: an arrow for Move, a lens for Explore, a dome for Build, a gear for Produce, a flask for Research, a \
helix for Genetics, a spark for Revelation, a wrench for infra, and a shield.

Each contract shows its award and how far you (blue) and the competition (orange) have come. A ship there is its \
bid. A contract's coloured shape marks its sites on the map."""

_RECONSTRUCTED = """\
**As published**, from the Ventures solo booklet: each era's set-up, the eighth contract, where a site card is \
redirected, the choice of final profit, the component counts, and the four competition HQs' names and set-up.

**Reconstructed**, from a summary of the multiplayer rulebook and from play reports: the steps of your turn, the \
actions, claims, radiation, colony points and what carries over. These are probable, not certain.

**House rulings**, where no source speaks: most of the competition's procedure, trip times, what bases and Edges do, \
the colony bonus, and that a tie is a loss. Levels other than Standard are house variants.

**Stand-in content**: the cards, maps, tiles, contracts, colonies and all HQ powers are Soloist's own. If you own the \
game, a content pack can replace them with what is printed; it cannot change the rules."""
