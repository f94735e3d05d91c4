"""The rules by topic, in a pack's own numbers."""

from engine.names import clip, counted
from games.void.content.cards import Constants, Content
from games.void.text import phrases
from games.void.text.guide import GOAL


def for_content(content: Content) -> dict[str, str]:
    factions = "".join(f"\n- **{own.name}**: {phrases.faction(own)}" for own in content.factions)
    topics = _topics(content.constants)
    return topics | {"Factions": clip(topics["Factions"] + factions, 1900)}


def _topics(c: Constants) -> dict[str, str]:
    limit, price = counted(c.assembly_limit, "card"), counted(c.buy_price, "credit")
    cap = f", {c.objective_cap} VP at most," if c.objective_cap < phrases.NO_CAP else ""
    return {
        "Summary": f"""\
{GOAL}

**Each round** you take one action, discard any cards, and draw back up to {c.hand_size}. Then The Void moves.
1. **Trade** resource cards for credits.
2. **Buy** a market card for {price}. It becomes a project.
3. **Complete** a project with resources: red 🔺 for ships, blue 🟦 for technologies, green 🟢 for planets. \
Yellow ⭐ is wild. You can play only {limit} an action, so **prepare** big projects over several turns.
4. Choose its side: ⚙️ **logistic** gives a lasting effect; ⚡ **operational** attacks, scores or stores resources.

**The Void** claims 1, 2 or 3 cards every fourth round, more as the deck runs down, and scores {c.void_card_vp} VP \
for each. It attacks you each round that your empire has more than {c.empire_limit} cards, unless you have blockaded it.

**You score** the VP gained in play, {c.card_vp} for each empire card, your faction's bonus and your operational \
technologies' end scoring.""",
        "The board": f"""\
**Top left**: your score, the icons of the cards that your faction scores, your credits and your empire's size \
against the limit of {c.empire_limit}. **Top right**: The Void's score, cards, phase, counter and blockades.

**The Void** lies between. It swells with each phase and as it feeds. Inside are the cards it has taken, and the \
shields round it are your blockades. The bar below is the resource deck, coloured by phase; phase 2 begins somewhere \
in the two-coloured stretch.

Each **column** is one kind of card: ships, technologies, planets.
- At its head is the **market** card, with its price and its ⚙️ logistic side. Its ⚡ operational side is face down.
- Outlined cards are **projects**: 4/6 means 4 resources prepared of a cost of 6. A red × marks a damaged ship.
- Filled cards are your **empire**. A gold figure is an operational technology's end scoring, ship's power or \
planet's stock.

The icon before a name is the card's **symbol**. The key at the foot names them all. A stock card with a blank half \
gives only the other.

A turquoise edge marks what you can buy, complete or fight with. Yellow marks what The Void just changed, and a ship \
just damaged.""",
        "Actions": f"""\
Take one a turn.
- **Buy**: pay {price} for the top ship, technology or planet, of which you see only the logistic side. To \
**search**, pay 1 more for each extra card of that deck you look at, and keep one.
- **Build** a ship, **develop** a technology or **discover** a planet: complete a project. It costs \
{c.project_cost} in its colour, plus 1 for each card of that kind in your empire, less discounts and what you have \
prepared. If that leaves another project's cost newly covered, it is completed at once.
- **Prepare**: tuck cards under projects of one row, toward their costs.
- **Trade**: play cards of one colour for 1 credit per resource.
- Take **your faction's action**, or that of a logistic card.
- **Pass**.

Or pay {c.operation_cost} for one of the three **operations**. Yellow cannot pay for these.
- **Start an offensive** (red): each operational ship may attack, all at the same target.
- **Gain revenue** (blue): draw {counted(c.generate_draws, "card")} for each operational technology. It scores its \
objective if the symbols match.
- **Mine** (green): each operational planet produces a card.

Then discard any cards and draw up to your hand size. A move lists the **discards** that come with it: cards that do \
little for your projects. Press **Choose discards** before the move to pick your own.""",
        "Paying": f"""\
A resource card has two halves, such as 3🔺/2🟦. Only one half counts, and all the cards of a payment count toward \
one colour. Yellow ⭐ stands in for any, except in an operation. There is no change.

The **assembly limit** lets you play {limit} in an action. Logistic ships raise it. Prepared resources do not count \
toward it.

**Stock** is the cards that your operational planets have produced. One that bears its planet's symbol scores \
{c.mine_vp} VP as it is produced; any other gives only its smaller half. Play stock as if from your hand: it counts \
toward the assembly limit but not toward your hand size.

Discounts add up, but no cost falls below 1. Each move comes with a payment proposed: hand before stock, and \
artifacts last. Switch on **Pay by hand** to pick every payment and discard yourself.""",
        "Cards and sides": f"""\
A completed card enters your empire on the side you choose, for good.

⚙️ **Logistic** sides last: ships let you play more cards, technologies give abilities, planets give discounts. Some \
give you another action to choose from.

⚡ **Operational** sides act at once, and again through an operation:
- A **ship** may attack for free as it enters, and again in each offensive.
- A **technology** draws a card as it enters and when you gain revenue, and scores its objective{cap} if the symbols \
match. At the end it scores the highest step of its **end scoring** that you have reached: "1 or 3 VP for 2 or 4 \
planets" is 1 VP with two or three planets, and 3 VP with four or more.
- A **planet** produces {counted(c.planet_stock, "card")} as stock, and one more each time you mine.

Every card has a **symbol**: Explore, Expand, Exploit or Exterminate. Faction bonuses and objectives count them.""",
        "Factions": f"""\
Your faction gives you your starting cards, which resolve nothing as they are dealt, a lasting ability, an action of \
its own and a bonus at the end. Recovering an artifact, where that is its action, costs {c.artifact_cost}.""",
        "Combat": """\
Draw a resource card, numbered 1 to 4, and add the ship's power and your bonuses. A total above 4 counts as 4, and \
an attack of 4 is a **hit**. A ship attacks once a turn at most. The chances shown count the cards not yet seen.

An offensive has one target and counts as one attack, so a logistic card rewards only its first hit.

**Attacking the alien system**: read its own table (see the Market list). It is replaced after the attack.

**Attacking The Void**
4: 1 VP and 2 blockades
3: 1 blockade
2: 1 blockade, ship damaged
1: ship absorbed

**Defending**: any ship can, and one must. A logistic ship adds no power.
4: 1 VP
3: 1 credit, ship damaged
1 or 2: ship absorbed
With no ship you still draw. On 1 or 2 The Void absorbs your newest technology or planet, from the longer row.

A **damaged** ship becomes a project again. A **destroyed** one goes under the ship deck. An **absorbed** card \
scores for The Void.""",
        "The Void": f"""\
After each of your turns its counter rises by 1. At 4 it **grows**: it discards \
{counted(c.growth_discard, "resource card")}, then rolls a die for each card it claims from the market (1-2 ship, 3-4 \
technology, 5-6 planet), and the counter starts again.

It claims 1 card in **phase** 1, 2 in phase 2 and 3 in phase 3. Phase 2 begins at a marker hidden in the middle \
third of the resource deck, and phase 3 when a third is left.

Then, if your empire has more than {c.empire_limit} cards, it **attacks**. Projects do not count. If it has a \
**blockade**, it removes one instead. You lay blockades by attacking it, and they keep until they are needed.""",
        "Artifacts": """\
Artifacts come from attacks on alien systems, and from some actions. Each is used once and then discarded, and is \
worth nothing at the end. If none are left to draw, you gain 1 VP instead, and the discards are reshuffled after the \
round.

Using one is not an action, and you may do it at any time in your turn: from the action menu, before any ship's \
attack, or after your action if you pressed **Choose discards**. One that adds resources is proposed in a payment when \
your cards fall short.""",
        "Scoring": f"""\
Drawing the last resource card makes that round the last. Further draws come from the shuffled discards.

**You score**
- the VP gained in play
- {c.card_vp} VP for each card in your empire
- 1 VP for each card in each of your faction's groups (a card in two counts twice)
- each operational technology's end scoring or, if it has none, its objective

Credits, projects, resource cards and artifacts score nothing.

**The Void scores** {c.void_card_vp} VP for each of its cards, those it absorbed from you included.

A **tie** goes to the side with more credits (The Void has none), then to the one with more cards. If those are level \
too, you share the victory. The board shows both scores as they would be if the game ended now.""",
        "What is reconstructed": """\
**From the published variant**: The Void's counter, growth, phases, attacks, blockades, both combat tables and its \
score follow ArcanumTL's sheet.

**Reconstructed**: the base rules of Alien Artifacts come from reviews and a summary of the rulebook, not from the \
rulebook itself. Where yours says otherwise, it is right.

**Stand-ins**: the cards that come with Soloist are original, as are the factions' abilities and actions. From the \
box come only the number of each kind of card, the six factions' names, and the first starting card and end bonus of \
Star Union and Community. An owner can type the printed cards into a pack.

**House rulings**, where the sources are silent:
- No cost falls below 1.
- The Void attacks in every round that you are over its limit, and any ship may defend.
- With no ship, you lose the newest card of the longer row.
- The Void has no credits to break a tie with, and a shared victory counts as a win.
- Levels other than Standard are house variants.""",
    }


TOPICS = _topics(Constants(objective_cap=phrases.NO_CAP))
"""In the stand-in set's numbers."""
