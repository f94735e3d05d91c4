"""The tips that teach a first game."""

from collections.abc import Iterator

from engine.prompts import Prompt
from engine.wording import Tip
from games.spacecorp.content.model import PLANETEERS, STARFARERS
from games.spacecorp.rules.moves import Advance, MoveTeam, parse_move
from games.spacecorp.state import SpaceCorp

_TIPS = {
    "action": "Take one action a turn. The usual chain is **Move** a team to a site, **Explore** it, then **Build**. "
    "Costs are paid with cards, so start with **Research** if the menus offer little.",
    "hand": "Your **infra** counts every turn and is never spent; cards add to it and are then gone. "
    "Move 2/Build 2 means one or the other. The bot picks the cheapest cards, unless you switch on **Pay by hand**.",
    "contracts": "The eight **contracts** are the main race: the first side to meet one is paid, "
    "and the sixth ends the era. Choose your sites with them in mind.",
    "rival": "An orange ship is a competition team. If it acts at that site again, it builds there; "
    "the orange arc and percentage are the odds of that soon. "
    "You can still get in first: your base sends its team away.",
    "map": "On the map, **α5** means that team α can Move there for 5: bright if you can afford it now. "
    "**E** and **B** are the costs to explore and build. A coloured shape ties a site to its contract.",
    "strip": "Under the map are your infra and the four offers: an arrow is Move, a lens Explore, a dome Build. "
    "**Hand** shows those cards in full. `/rules` explains every sign under Reading the map.",
    "upgrade": "A 🔧 card can be installed with **Upgrade**. It then counts every turn, even in later eras. "
    "That costs a turn, so pick the strong ones, or those that win a contract.",
    "move": "Each **Move** in the menu shows its cost, the cards it would spend and what the site needs next. "
    "It must start or end at your base, and home is one. 📜3 means that a base there counts for contract 3. "
    "Lagrange points can be built on without exploring.",
    "explore": "**Explore** reveals a discovery. You take its profit at once, and the site can then be built on.",
    "build": "**Build** puts a base on the site. Bases fulfil most contracts, and each type has an effect.",
    "produce": "**Produce** pays the production of your best tiles, and needs no team. Sites never run dry, "
    "but Produce cards are few.",
    "edge": "An ⚡**Edge** card is free: play one and still take your action, or spend it as a Move. "
    "**Keep turn open** lets you play it after the action.",
    "transport": "**Transport** moves a team between two of your bases for free. Choose it first: it follows your "
    "action, which another team must take.",
    "genetics": "**Genetics** steps earn Adaptations, and **Revelation** steps Breakthroughs: lasting powers.",
    "special": "A **Special** card is your whole action. Probe explores any site, with no team there.",
    "colonize": "**Colonize** a system with your base for profit at once and a bonus at the end. No team is needed.",
    "radiation": "Regions marked ☢ cost profit to Move to or Build in. A card's 🛡 value is lower but avoids that; "
    "each option shows any loss. From now on you can also pay a few T to cover a shortfall in value.",
    "stars": "Trips between stars take turns, so launch several teams. Multipliers (×2, ×3) apply to your whole Move. "
    "A system that is fully explored takes a base on every tile, and then a **colony**.",
    "beyond": "The last site holds the **Beyond marker**. Taking it uses up that team for the era, "
    "but gives you a head start in the next and denies the competition three opening turns.",
    "pay": "Pick the cards to spend. Your infra is added for you, and anything over the cost is lost.",
    "research": "Pick the offers you want; the rest of your cards come unseen from the deck. "
    "Look for the Move, Explore and Build that your teams will need.",
    "research-size": "A Research card in your hand can be spent to take more cards.",
    "speed": "Paying a multiple of the cost shortens the trip. A team in transit cannot act.",
    "base": "Any type counts for contracts. A Refinery earns with Produce cards, a Spaceport speeds later Moves, "
    "and Research brings more cards.",
    "next-base": "Among the stars one Build puts a base on every tile. Two or more add a colony point.",
    "colony": "A colony pays its value at once. Richer ones need more colony points; Build and profit each buy one.",
    "colony-point": "Build cards and profit can each buy one colony point.",
    "progress": "A progress card works for the rest of the game. The first copy taken also pays profit.",
    "tile": "Your HQ draws two discoveries and keeps one.",
    "slot": "The card covers the printed Move or replaces another. A replaced card of this era returns to your hand; "
    "an older one leaves play.",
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
    "home-base": "One producing tile and its base go with you as **Legacy Production**, in place of any before. "
    "It gives Produce cards a use from the first turn; the base has no other effect.",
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
        names += ["map", "contracts", "hand", "strip", *(verb for verb in ("upgrade", "move") if verb in verbs)]
        if s.rival_sites():
            names.append("rival")
        names += [verb for verb in ("produce", "edge", "transport", "genetics", "special") if verb in verbs]
        if any(isinstance(move, MoveTeam) and move.site == s.board.beyond for move in moves):
            names.append("beyond")
    return (Tip(name, _TIPS[name]) for name in names)
