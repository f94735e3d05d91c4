"""Teaching the game: the rules by topic, tips at each first decision, and the card look-up."""

from collections.abc import Iterator

from engine.names import counted, listed
from engine.prompts import Prompt, verb_of
from engine.wording import Tip
from games.void.content.cards import Card, Content
from games.void.content.terms import COLOURS, SHIP, SIDES, SYMBOLS, TECH
from games.void.rules import empire
from games.void.state import VoidState
from games.void.text import phrases
from games.void.text.phrases import NOUNS

GOAL = (
    "Grow an empire of ships, technologies and planets, and have more victory points (VP) than The Void "
    "when the resource deck runs out."
)
NOTICE = (
    "The cards that come with this game are an original stand-in set, not the printed ones, and the base rules are "
    "a reconstruction from reviews. The Void itself follows ArcanumTL's solo variant."
)

TOPICS = {
    "Summary": f"""\
{GOAL}

**Each round** you take one action, discard any cards, and draw back up to 3. Then The Void moves.
1. **Trade** resource cards for credits.
2. **Buy** a market card for 5 credits. It becomes a project.
3. **Complete** a project with resources: red 🔺 for ships, blue 🟦 for technologies, green 🟢 for planets. \
Yellow ⭐ is wild. You can play only 2 cards an action, so **prepare** big projects over several turns.
4. Choose its side: ⚙️ **logistic** gives a lasting effect; ⚡ **operational** attacks, scores or stores resources.

**The Void** claims 1, 2 or 3 cards every fourth round, more as the deck runs down, and scores 2 VP for each. \
It attacks you each round that your empire has more than 9 cards, unless you have blockaded it.

**You score** the VP gained in play, 1 for each empire card, your faction's bonus and your operational \
technologies' objectives. A tie is a loss.

These topics give the stand-in set's numbers; another pack may change them.""",
    "The board": """\
**Top left**: your score, credits and empire size against the limit of 9. *Bonus* shows the cards your faction \
scores. **Top right**: The Void's score, its cards (in the black hole), counter, phase and blockades. The bar below \
is the resource deck, coloured by phase.

Each **column** is one kind of card: ships, technologies, planets.
- At its head is the **market** card, with its price and both sides: ⚙️ logistic and ⚡ operational.
- Outlined cards are **projects**: 4/6 means 4 resources prepared of a cost of 6. A red × marks a damaged ship.
- Filled cards are your **empire**. The gold figure is an operational ship's power, technology's objective or \
planet's stock.

The icon before a name is the card's **symbol**: Explore (compass star), Expand (hexagon), Exploit (pickaxe) or \
Exterminate (crosshair).

A turquoise edge marks what you can buy, complete or fight with. A yellow ring marks what The Void just changed.""",
    "Actions": """\
Take one a turn.
- **Buy**: pay 5 credits for the face-up ship, technology or planet. To **search**, pay 1 more for each extra card \
of that deck you look at, and keep one.
- **Build** a ship, **develop** a technology or **discover** a planet: complete a project. It costs 5 in its \
colour, plus 1 for each card of that kind in your empire, less discounts and what you have prepared.
- **Prepare**: tuck cards under a project toward its cost. Completing it still takes an action.
- **Trade**: play cards of one colour for 1 credit per resource.
- **Start an offensive** (5 red): each operational ship may attack once.
- **Generate** (5 blue): draw a card. Each operational technology with its symbol scores its objective.
- **Mine** (5 green): each operational planet adds a card to its stock, with 1 VP if the symbols match.
- **Recover an artifact** (6 in your faction's colour).
- **Pass**.

An offensive, generating and mining are the three **operations**.

Then discard any cards and draw up to your hand size.""",
    "Paying": """\
A resource card has two halves, such as 3🔺/2🟦. Only one half counts, and all the cards of a payment count toward \
one colour. Yellow ⭐ stands in for any. There is no change.

The **assembly limit** lets you play 2 cards in an action. Logistic ships raise it. Prepared resources do not count \
toward it.

**Stock** is the cards under your operational planets. Play them as if from your hand; they count toward the \
assembly limit but not toward your hand size.

Discounts add up, but no cost falls below 1. Each move comes with a payment proposed: hand before stock, and \
artifacts last. Switch on **Pay by hand** to pick the cards yourself.""",
    "Cards and sides": """\
A completed card enters your empire on the side you choose, for good.

⚙️ **Logistic** sides last: ships let you play more cards, technologies give abilities, planets give discounts.

⚡ **Operational** sides act at once, and again through an operation:
- A **ship** may attack for free as it enters, and again in each offensive.
- A **technology** scores its objective (2 VP at most, counting itself) as it enters, at the end of the game, and \
whenever generating draws its symbol.
- A **planet** draws 3 cards as stock and gives its bonus. Mining refills it.

Every card has a **symbol**: Explore, Expand, Exploit or Exterminate. Faction bonuses and objectives count them.""",
    "Combat": """\
Draw a resource card, numbered 1 to 4, and add the ship's power and your bonuses. A ship attacks once a turn at \
most. An attack of 4 or more is a **hit**. The chances shown count the cards not yet seen.

**Attacking the alien system**: read its own table (see the Market list). It is then replaced.

**Attacking The Void**
4+: 1 VP and 2 blockades
3: 1 blockade
2: 1 blockade, ship damaged
1: ship absorbed

**Defending**: any ship can, and one must. A logistic ship adds no power.
4+: 1 VP
3: 1 credit, ship damaged
1 or 2: ship absorbed
With no ship you still draw. On 1 or 2 The Void absorbs your newest technology or planet, from the longer row.

A **damaged** ship becomes a project again. A **destroyed** one is gone. An **absorbed** card scores for The Void.""",
    "The Void": """\
After each of your turns its counter rises by 1. At 4 it **grows**: it discards 3 resource cards, then rolls a die \
for each card it claims from the market (1-2 ship, 3-4 technology, 5-6 planet), and the counter starts again.

It claims 1 card in **phase** 1, 2 in phase 2 and 3 in phase 3. Phase 2 begins at a marker hidden in the middle \
third of the resource deck, and phase 3 when a third is left.

Then, if your empire has more than 9 cards, it **attacks**. Projects do not count. If it has a **blockade**, it \
removes one instead. You lay blockades by attacking it, and they keep until they are needed.""",
    "Artifacts": """\
Artifacts come from high totals against alien systems, or from the Recover action. Each is used once and is worth \
nothing at the end. If none are left to draw, you gain 1 VP instead.

Using one is not an action. Most can be used from the action menu, or after your action, when you are asked to \
discard. One that adds resources is proposed in a payment when your cards fall short.""",
    "Scoring": """\
Drawing the last resource card makes that round the last. Further draws come from the shuffled discards.

**You score**
- the VP gained in play
- 1 VP for each card in your empire
- 1 VP for each card in each of your faction's two groups (a card in both counts twice)
- each operational technology's objective, once more

Credits, projects, resource cards and artifacts score nothing.

**The Void scores** 2 VP for each of its cards, those it absorbed from you included. You need the higher score.
The board shows both scores as they would be if the game ended now.""",
}


def tips(s: VoidState, prompt: Prompt) -> Iterator[Tip]:
    if prompt.key == "action":
        yield from _action_tips(s, {verb_of(option) for option in prompt.options})
        return
    texts = {
        "discard": "Discard cards that your projects cannot use, and you draw fresh ones. But the deck is the "
        "game's clock: the more you draw, the sooner The Void speeds up and the game ends.",
        "pay": "Each card gives one half, in the colour you need or in wild yellow. Anything over the cost is lost.",
        "extra-cards": "You pay now for the extra cards, then keep one of those you see. It is how to find a card "
        "that suits your faction.",
        "keep": "Each card has two sides, ⚙️ logistic and ⚡ operational. You choose one when you complete it.",
        "side": "⚙️ Logistic helps for the rest of the game, so it is best early. ⚡ Operational acts now: a ship "
        "attacks, a technology scores, a planet stores resource cards for you to spend.",
        "entry-attack": "Alien systems give VP, credits and artifacts. Attacking The Void lays blockades, which "
        "each stop one of its attacks. A low total harms the ship, so weak ships can hold fire.",
        "attack": "In an offensive each operational ship may attack once, in any order. You can stop after any attack.",
        "defender": "Only an operational ship adds its power. An absorbed ship scores for The Void, so send the "
        "strongest, or the one you would miss least.",
        "free-project": "The artifact pays the whole cost, so choose an expensive project with little prepared.",
    }
    yield Tip(prompt.key, texts[prompt.key])
    if prompt.key == "side" and s.card(prompt.subject(int)).kind == TECH:
        text = f"An operational technology scores its objective, up to {s.constants.objective_cap} VP, now and again "
        yield Tip("objective", text + "at the end. They are your richest source of points.")


def _action_tips(s: VoidState, verbs: set[str]) -> Iterator[Tip]:
    rules = s.constants
    yield Tip(
        "action",
        "Take one action a turn. Start by working on a project: ships cost red 🔺, technologies blue 🟦 and planets "
        "green 🟢, and yellow ⭐ is wild. Each card in your hand gives one of its two halves.",
    )
    if s.empire_size >= rules.empire_limit - 1:
        text = f"The Void attacks an empire of more than {rules.empire_limit} cards. Before you get there, have a ship "
        yield Tip("empire-limit", text + "with good power to defend, or attack The Void to lay blockades.")
    by_verb = {
        "prepare": f"You can play only {counted(rules.assembly_limit, 'card')} in an action. If that is not enough "
        "for a project, **prepare**: tuck cards under it now, and pay the rest on a later turn.",
        "trade": f"**Trade** cards you cannot use for credits. {counted(empire.buy_price(s), 'credit')} will "
        "**buy** a market card, from the top of the board, as a new project.",
        "buy": "A market card shows both its sides: ⚙️ logistic and ⚡ operational. Once completed it scores "
        f"{rules.card_vp} VP, and more if it fits your faction's bonus.",
        "artifact": "Using an artifact is not your action: you can do it before the action or after.",
        "generate": "**Generate** draws a card, and each of your operational technologies with its symbol scores "
        "again. It pays once you have several.",
        "offensive": "An **offensive** lets each of your operational ships attack an alien system or The Void.",
        "mine": "**Mining** adds a card to each operational planet's stock, which you spend like cards in hand.",
        "recover": "**Recovering** draws an artifact: a strong effect that you use once.",
    }
    yield from (Tip(verb, text) for verb, text in by_verb.items() if verb in verbs)
    if s.void_cards:
        text = f"Every fourth round The Void claims market cards, worth {s.void_card_vp} VP each to it. It claims "
        yield Tip("growth", text + "more in phases 2 and 3, so expect it to finish strongly.")


def cards(content: Content) -> dict[str, str]:
    designs: dict[tuple[str, str], list[Card]] = {}
    for card in content.cards:
        designs.setdefault((card.name, _card_text(content, card)), []).append(card)
    entries = []
    for (name, text), copies in designs.items():
        symbols = listed((SYMBOLS[symbol] for symbol in sorted({card.symbol for card in copies})), "or")
        entries.append((name, f"{NOUNS[copies[0].kind].capitalize()} ({symbols}), {len(copies)} in the deck\n{text}"))
    for alien in content.aliens:
        entries.append(
            (alien.name, "Alien system, by attack total\n" + phrases.alien_table(alien).replace(" · ", "\n"))
        )
    for artifact in dict.fromkeys(content.artifacts):
        copies_held = content.artifacts.count(artifact)
        entries.append((artifact.name, f"Artifact, {copies_held} in the deck\n{phrases.artifact(artifact)}."))
    for own in content.factions:
        start = listed(f"{SIDES[operational]} {NOUNS[kind]}" for kind, operational in own.empire) or "none"
        projects = listed(NOUNS[kind] for kind in own.projects) or "none"
        text = f"Faction\n{phrases.faction(own)}\nStarting empire: {start}\nStarting projects: {projects}"
        entries.append((own.name, f"{text}\nPays for artifacts in {COLOURS[own.colour]}."))
    return dict(zip(phrases.distinct(name for name, _ in entries), (text for _, text in entries), strict=True))


def _card_text(content: Content, card: Card) -> str:
    if card.kind == SHIP:
        note = "It may attack as it enters, and in each offensive."
    elif card.kind == TECH:
        note = f"Up to {content.constants.objective_cap} VP: as it enters, when generated, and at the end."
    else:
        note = "Mining adds to its stock."
    return (
        f"⚙️ Logistic: {phrases.ability(card.logistic)}.\n⚡ Operational: {phrases.operational(content, card)}. {note}"
    )
