"""The rules by topic, and the tips that teach a first game. Numbers that a pack can change are the stock pack's."""

from collections.abc import Iterator

from engine.prompts import Prompt
from engine.wording import Tip
from games.spacecorp.content.model import PLANETEERS, STARFARERS
from games.spacecorp.rules.moves import Advance, MoveTeam, parse_move
from games.spacecorp.state import SpaceCorp

TOPICS = {
    "Summary": """\
You run a space company for three eras: the inner planets, the outer planets, the stars. **Finish with more profit \
(T) than the competition**, which plays by drawing cards. A tie is a loss.

Each turn, take **one action**. The usual chain is **Move** a team to a site, **Explore** it, then **Build** a \
base there. Profit comes from discoveries, from **contracts** (first to meet one gets it), from **Produce**, and \
in the last era from **colonies**.

An action has a cost. Pay it with cards of that kind from your hand, plus your **infra**, which counts every turn \
and is never spent. **Research** takes new cards; **Upgrade** installs a 🔧 card as infra. The menus list only what \
you can afford, and the bot proposes the payment.

An era ends when six contracts are fulfilled or either deck runs out. You keep your profit, infra, progress cards \
and one base.""",
    "Your turn": """\
First, if you like and in any order:
- play one ⚡**Edge** card;
- **transport** a team between two of your bases, if one is a Spaceport (Earth counts as your base).

Then one action:
- **Research**: take cards from the offers, then the rest from the deck.
- **Move** a team. Distance and gravity set the cost.
- **Explore** where you have a team: reveal a discovery and take its award.
- **Build** where you have a team and the site is explored. Lagrange points need no exploring.
- **Produce**: your best bases pay their production, one base per point of Produce. No team is needed.
- **Upgrade**: install a 🔧 card in an infra slot.
- **Genetics** or **Revelation**: step towards a progress card.
- **Special**: play Probe or Refit.
- **Colonize** (era 3).

You then collect every contract you meet, the offers are refilled, and with four cards or fewer you draw one.""",
    "Paying": """\
Value = (cards + infra + bonuses) × multipliers. It must reach the cost; any excess is lost. Bonuses count only if \
a card or infra adds at least 1.

A card such as Move 2/Build 2 gives one use or the other. **Time** doubles one Move, Explore or Build. Spent cards \
never return.

You have fixed Research infra and three slots, the first printed with Move 1. A card covers what was in its slot, \
and stays from era to era.

The bot proposes the payment that wastes least. To choose other cards, switch on **Pay by hand**, under the \
menus, before you pick your action.""",
    "Bases": """\
A site holds one base. Building sends any competition team there away. If the other side explored the site, it \
gains 1T.
- **Spaceport**: more Move when leaving it, and free transport.
- **Refinery** (needs a discovery): +1 production.
- **Industrial**: more Build at other sites of its region.
- **Research**: draw a card; +1 Research while you have one.
- **Attraction**: profit at once, more on a wonder.
- **Bio Lab** (needs life or water): Genetics +1.

From era 2:
- **Secure**: block one competition Edge an era.
- **Exploiter** (needs production): gain twice the production at once, and never again.
- **Shield Factory**: no radiation in its region.

`/card` has each one's numbers. When an era ends, one base of your choice becomes your home, with its discoveries.""",
    "Contracts and eras": """\
Each era has eight contracts. Each pays once, to the first side to meet it at the end of its own turn. Your home \
base never counts. An unfulfilled contract adds its award to the same row in the next era.

The competition wins contracts 6 and 7 only by drawing their card twice: first it bids with a team, then it \
collects. A bid does not stop you.

The sixth contract, or an empty deck, ends the era. If the competition causes that, you get one last turn. After \
eras 1 and 2 it gains the production of its best site.

**Beyond** is the farthest site of eras 1 and 2. The first side there takes the marker; your team is then out for \
the era. With it you start the next era with a team already out on the map. If the competition has it, it opens \
with three turns in a row.""",
    "The competition": """\
It draws one card a turn and pays no costs.

**A site**: it sends a team. If its team is already there, it explores and builds, with a bonus if the random base \
suits the site. Of two sites it prefers one with its team.

If the site has a base, it acts where it already has a team:
- your base, or two sites that both have bases: at its **highest** numbered team;
- its own base: at its **lowest**.
With no team out, it draws again.

In era 3, your base sends it to its **lowest** team and your colony to its **highest**. At its own base it founds \
a colony, and its own colony pays it again.

**Offers**: it discards those offers, earning 1T for each that fits its HQ. An ⚡Edge turned up while refilling \
strikes you.

**Contract**: it bids, or wins a contract it has bid on.

**Progress card**: it takes one copy, and the offers are replaced.""",
    "Edge cards": """\
An ⚡Edge card can be spent for its Move, or played free before your action, one a turn. In brackets: what happens \
when the competition turns it up.
- **Salvage**: take all offers. (It gains 1T; Start cards leave the offers.)
- **Sabotage**: remove its team from a site with no base. (Your team retreats from one.)
- **Intercept**: take another turn, with no Edge. (It does.)
- **Hack**: reorder its next three cards. (You lose an infra card.)
- **Leak**: draw two cards. (You lose a random card.)
- **Negotiations**: gain 2T or remove its bid. (It bids, or gains 2T.)""",
    "Radiation and progress": """\
In era 2, a Move to or a Build in a region marked ☢ costs that much profit. In era 3 every Move costs 1T, and so \
does a Build at a flare star.

Move 6 (🛡4) gives 6, or 4 with a shield. One shielded card or infra protects the whole action. The bot uses a \
shield whenever the lower value is enough.

Three steps of **Genetics** earn an Adaptation, and three of **Revelation** a Breakthrough: powers that last all \
game. Steps come from cards, discoveries, bases and colonies. A Genetics lap in era 1 earns one Adaptation when \
era 2 begins.""",
    "The stars": """\
In era 3 a trip takes three turns; paying double the cost makes it two, and triple one. Your other teams act \
meanwhile.

Exploring reveals a system's **primary** discoveries, which allow a base. A second Explore reveals its \
**secondaries**; double the cost does both. An alien icon adds an alien tile.

**Colonize** a system with your base; no team is needed. Its colony points come from its discoveries, and you can \
buy up to three more with Build. Take a colony worth no more than that: it pays its value and has an effect.

When the era's second contract is fulfilled, choose your **final profit** for good: the colony bonus, which grows \
with each colony, or your HQ's own option. The competition takes the colony bonus.

In a shorter game, both sides end by adding their best site's production.""",
    "Reading the map": """\
You are **blue**, with square bases; the competition is **orange**, with six-sided ones. Teams are the small ships \
left of a site.

Under a free site, **M**, **E** and **B** are the costs to move there, explore and build. A diamond is a Lagrange \
point, which needs no exploring. Discoveries show as icons: a drop for water, a leaf for life, a star for a \
wonder, a face for aliens. **P** is production and **C** colony points. A dome is a colony, with its value.

A turquoise ring marks a site that you can act on now, and a yellow ring what the competition has just changed.

Each contract shows its award and how far you (blue) and the competition (orange) have come. A ship there is its \
bid.""",
}

_TIPS = {
    "action": "Take one action a turn. The usual chain is **Move** a team to a site, **Explore** it, then **Build**. "
    "Costs are paid with cards, so start with **Research** if the menus offer little.",
    "hand": "Your **infra** counts every turn and is never spent; cards add to it and are then gone. "
    "Move 2/Build 2 means one or the other. The bot picks the cheapest cards, unless you switch on **Pay by hand**.",
    "contracts": "The eight **contracts** are the main race: the first side to meet one is paid, "
    "and the sixth ends the era. Choose your sites with them in mind.",
    "rival": "An orange ship is a competition team. If it acts at that site again, it builds there. "
    "You can still get in first: your base sends its team away.",
    "upgrade": "A 🔧 card can be installed with **Upgrade**. It then counts every turn, even in later eras. "
    "That costs a turn, so pick the strong ones, or those that win a contract.",
    "move": "Each **Move** in the menu shows its cost, the cards it would spend and what the site needs next. "
    "📜3 means that a base there counts for contract 3. "
    "Lagrange points can be built on without exploring.",
    "explore": "**Explore** reveals a discovery. You take its profit at once, and the site can then be built on.",
    "build": "**Build** puts a base on the site. Bases fulfil most contracts, and each type has an effect.",
    "produce": "**Produce** pays the production of your best bases, and needs no team. Sites never run dry, "
    "but Produce cards are few.",
    "edge": "An ⚡**Edge** card is free: play one and still take your action. Or keep it to spend as a Move.",
    "transport": "**Transport** moves a team between two of your bases for free, before your action.",
    "genetics": "**Genetics** steps earn Adaptations, and **Revelation** steps Breakthroughs: lasting powers.",
    "special": "A **Special** card is your whole action. Probe explores any site, with no team there.",
    "colonize": "**Colonize** a system with your base for profit at once and a bonus at the end. No team is needed.",
    "radiation": "Regions marked ☢ cost profit to Move to or Build in. A card's 🛡 value is lower but avoids that; "
    "each option shows any loss.",
    "stars": "Trips between stars take turns, so launch several teams. Multipliers (×2, ×3) apply to your whole Move. "
    "Each system can take a base and then a **colony**.",
    "beyond": "The last site holds the **Beyond marker**. Taking it uses up that team for the era, "
    "but gives you a head start in the next and denies the competition three opening turns.",
    "pay": "Pick the cards to spend. Your infra is added for you, and anything over the cost is lost.",
    "research": "Pick the offers you want; the rest of your cards come unseen from the deck. "
    "Look for the Move, Explore and Build that your teams will need.",
    "research-size": "A Research card in your hand can be spent to take more cards.",
    "speed": "Paying a multiple of the cost shortens the trip. A team in transit cannot act.",
    "base": "Any type counts for contracts. A Refinery earns with Produce cards, a Spaceport speeds later Moves, "
    "and Research brings more cards.",
    "colony": "A colony pays its value at once. Richer ones need more colony points, which Build cards can buy.",
    "progress": "A progress card works for the rest of the game. The first copy taken also pays profit.",
    "tile": "Your HQ draws two discoveries and keeps one.",
    "slot": "Your free slots are full, so the new card replaces something. The old card is discarded.",
    "install": "You may install another 🔧 card now, without using a turn.",
    "sabotage": "Removing a team sets the competition two cards away from building there.",
    "hack-order": "A site card sends a team there, or builds if one is there already. Put what hurts you last.",
    "negotiations": "Removing a bid means the competition needs two more cards for that contract.",
    "probe": "You take the discovery's award, and anyone may then build there. Dearer sites hide richer tiles.",
    "new-team": "The team appears at once, with no trip, so distant systems are a bargain.",
    "retreat-team": "Sabotage sends a team from a site with no base to home or one of your bases.",
    "retreat-site": "The team keeps working from there. A Spaceport, or a base near your next goal, is best.",
    "lose-infra": "The card is discarded. You can fill the slot again with Upgrade.",
    "guard": "Your base can block one Edge an era. Hack and Sabotage usually hurt most.",
    "final-profit": "Pick what will be worth more when the game ends, not what is worth more now.",
    "home-base": "Your home base keeps its production and lasting effect. A Spaceport speeds every launch from home; "
    "a Refinery gives Produce cards a use from the first turn.",
    "head-start": "Starting there is nearly always right: it saves a Move and an Explore.",
    "rival-lagrange": "Your goal is more profit than the competition. Its team will build here if it acts here again, "
    "so choose a site you do not want. Any will do in a first game.",
}


def tips(s: SpaceCorp, prompt: Prompt) -> Iterator[Tip]:
    names = [prompt.key]
    if prompt.key == "action":
        moves = [parse_move(option) for option in prompt.options]
        verbs = {"genetics" if isinstance(move, Advance) else move.verb for move in moves}
        names += {PLANETEERS: ["radiation"], STARFARERS: ["stars"]}.get(s.era, [])
        names += [verb for verb in ("explore", "build", "colonize") if verb in verbs]
        names += ["contracts", "hand", *(verb for verb in ("upgrade", "move") if verb in verbs)]
        if s.rival_sites():
            names.append("rival")
        names += [verb for verb in ("produce", "edge", "transport", "genetics", "special") if verb in verbs]
        if any(isinstance(move, MoveTeam) and move.site == s.board.beyond for move in moves):
            names.append("beyond")
    return (Tip(name, _TIPS[name]) for name in names)
