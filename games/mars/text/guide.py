"""Teaching the game: the rules by topic, and tips for a first game."""

from collections.abc import Iterator

from engine.prompts import Prompt
from engine.wording import Tip
from games.mars.content.grid import space_name
from games.mars.content.terms import ENERGY, STEEL, TITANIUM, TR_GOAL
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Move,
    PlayCard,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.scoring import has_won
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

GOAL = (
    "Make Mars and Venus habitable in 14 generations (12 with Prelude): raise temperature, oxygen, oceans and Venus "
    "to their maximum. Each step you raise adds to your income."
)

TOPICS = {
    "Summary": """\
You run a corporation and have **14 generations** (12 with Prelude) to complete four tracks: temperature \
(19 steps), oxygen (14), oceans (9) and Venus (15). Complete them all and you win.

Each step you raise gives 1 **terraform rating (TR)**, which is both your income in M€ (money) and your score.

**A generation**
1. **Research:** see 4 cards and buy any for 3 M€ each.
2. **Act** as often as you can pay: play cards, use card actions, fund standard projects, turn 8 plants into a \
greenery or 8 heat into a temperature step. Then pass.
3. **Production:** collect M€ equal to your TR, plus all your production.
4. **World Government:** choose one free step, which gives no TR.

Build up production in the first half, and spend it all on terraforming in the second.""",
    "Cards": """\
Buying a card (3 M€) only puts it in your hand. To play it, meet its requirement and pay its cost.

🟩 **Automated** cards do their work once.
🟦 **Active** cards have a lasting effect, or an action that you can use once a generation.
🟥 **Events** do their work once, and their tags count only as they are played.

**Tags** (building, space, science and so on) do nothing by themselves, but other cards count or require them.

You must be able to do all that a card says, such as lowering your own production or placing its tile. You may \
still play it if it raises a finished track, or adds resources that none of your cards can hold.

Some cards collect **microbes, animals, floaters** and the like, to score or to spend. "Add 1 animal to any card" \
means a card of yours that collects animals.

A **requirement** is checked only when you play the card. Easing one by 2 steps means \
4 °C, 2% oxygen, 2 oceans or 4% Venus, in either direction, and such effects add up.

Cards that hurt another player hit a neutral opponent, and cost you nothing.""",
    "Resources and paying": """\
The board shows each stock with its **production**, which you collect every generation.

**M€** pay for everything. Your income is your TR plus your M€ production, which may fall to −5.
**Steel** pays 2 M€ each for cards with a building tag.
**Titanium** pays 3 M€ each for cards with a space tag.
**Plants:** 8 make a greenery, which raises oxygen.
**Energy** powers card actions. What is left turns into heat at production.
**Heat:** 8 raise the temperature a step.

Discounts apply first and add up. No change is given. The menus show a proposed payment that wastes least; switch \
on "Pay by hand" to mix your own. Helion may also spend heat as M€, and floaters on Dirigibles pay for Venus cards.""",
    "Standard projects": """\
Always on offer, as often as you can pay:

**Power Plant**, 11 M€: +1 energy production
**Asteroid**, 14 M€: raise temperature 1 step
**Air Scrapping**, 15 M€: raise Venus 1 step
**Aquifer**, 18 M€: place an ocean
**Greenery**, 23 M€: place a greenery, which raises oxygen
**City**, 25 M€: place a city, +1 M€ production
**Sell cards** from your hand for 1 M€ each

The TR 63 variant adds **Buffer Gas**, 16 M€: +1 TR. Colonies adds **Build Colony**, 17 M€.""",
    "The four tracks": """\
**Temperature:** −30 to +8 °C, 2 °C a step. Reaching −24 and −20 each give +1 heat production; 0 °C places an ocean.
**Oxygen:** 0 to 14%. Reaching 8% also raises the temperature.
**Oceans:** 9 tiles.
**Venus:** 0 to 30%, 2% a step. Reaching 8% draws a card; 16% gives an extra TR.

Every step you raise gives 1 TR, bonus steps too. A finished track gives nothing more, and you are warned before \
paying for it.""",
    "The map": """\
Spaces are named by row and place: A1 is top left, E5 the middle. A tile pays the **bonus** shown on its space \
(steel, titanium, plants or cards), plus **2 M€ for each ocean tile** next to it.

**Oceans** go on the blue-edged ocean areas and belong to nobody.
**Greeneries** go on land, next to a tile of yours if possible. Each raises oxygen and scores 1 point.
**Cities** go on land, never next to another city. Each scores 1 point per greenery next to it, whoever owns that.
**Special tiles** come from cards, which say where they go.

Your tiles carry a gold marker. The two grey cities and greeneries are neutral. Volcanoes are ordinary land except \
to Lava Flows and Lava Tube Settlement. Six cards build cities off Mars.

**Tharsis:** E3 is reserved for Noctis City. The volcanoes are B2, C1, D1 and E1.
**Hellas:** some spaces pay heat. A tile on the **south pole**, I3, costs 6 M€, which you must already hold, and \
also places an ocean. There are no volcanoes, so those two cards place their tiles by the usual rules.
**Elysium:** the volcanoes are B1, C1, C7 and E9.
Away from Tharsis, Noctis City is an ordinary city.""",
    "World Government": """\
After each production but the last, you choose one free step for the World Government: temperature, oxygen, Venus \
or an ocean, whichever is not finished. That is 13 of the 57 steps, or 11 with Prelude.

You get no TR, space bonus or track bonus from it, and a track bonus that it passes is gone. Bonuses that \
terraform still happen: 8% oxygen raises the temperature, and 0 °C places an ocean.

Arctic Algae and Aphrodite, which react to anyone's oceans and Venus steps, do react to it.""",
    "Winning and scoring": """\
The game always lasts 14 generations, or 12 with Prelude. You win if every track is complete after the last \
production.

A winner may then turn leftover plants into greeneries. These raise neither oxygen nor TR, so they cannot rescue a \
game.

**Score:** your TR, 1 per greenery of yours, 1 per greenery next to each city of yours, and the victory points (VP) \
on your cards.

Solo play has no milestones or awards. The ending mentions Hoverlord (7 floaters held) and Venuphile (Venus tags) \
as feats, worth no points.""",
    "Prelude": """\
The game lasts **12 generations**, and you start with a push. You are dealt 4 **preludes** 🟪 and keep 2 for free. \
After buying your starting cards you play both, in the order you choose, before anything else. Their tags count \
like any card's.

A prelude that you cannot carry out in full is **discarded for 15 M€**. That happens if you cannot pay for it, if \
M€ production would fall below −5, or if it plays a card and none in your hand can be played. So keep money for a \
prelude that costs some.

A **wild tag** stands for any one tag. It supplies one missing tag for a requirement, and adds 1 wherever a card \
counts your tags. It never sets off an effect, earns a discount or scores.

Prelude also adds 7 project cards and 5 corporations.""",
    "Colonies": """\
You keep 3 of 4 **colony tiles** 🪐, have 1 **trade fleet**, and start with −2 M€ production. Each tile has a marker \
that starts on 1 and rises a step every generation, to 6 at most. The higher it is, the more a trade pays.

**Trade** (an action): pay **9 M€, 3 energy or 3 titanium** and send a fleet from home to a tile with no fleet on \
it. Take the income at the marker, and the tile's **colony bonus** for each colony you have there. The marker then \
falls to the number of colonies. Fleets come home at the end of the generation.

**Build a colony** with the 17 M€ standard project or a card, on a tile where you have none. It pays the tile's \
building bonus at once, and keeps the marker from falling as far. Two cards can build where you already have one, up \
to 3. Colonies are not cities and score nothing themselves.

**Enceladus, Miranda and Titan** are inactive until one of your cards collects microbes, animals or floaters.

Colonies also adds 49 project cards and 5 corporations. `/card` shows any tile's figures.""",
    "Variants": """\
Prelude, Colonies, the map and all of these combine freely.

**Without Venus Next:** the classic solo game. Complete the three Mars tracks, with no Venus cards and no World \
Government.
**A corporation by name:** you play that one, whichever expansions are on.
**Levels** above Standard are house variants with a lower starting TR or fewer generations.
**One Venus, one other:** one of your two corporations is from Venus Next.
**Beginner Corporation:** 42 M€ and all ten starting cards for free, with no special power.
**No World Government:** no free steps, and no more generations. Much harder.
**TR 63:** win by having a TR of 63 after the last production, whatever the tracks say. Buffer Gas buys 1 TR for \
16 M€.""",
}

_TIPS = {
    "corporation": "Your corporation sets your starting money and gives you one special power. M€ is money; "
    "production is what you collect every generation. If unsure, take the richer one.",
    "opening-cards": "Buying a card only puts it in your hand; playing it costs its price on top. 🟩 and 🟥 "
    "cards work once, 🟦 cards keep working, and VP are points. Early on, cheap cards that raise production are "
    "best. Four or five is plenty: keep money to play them.",
    "research": "Each generation opens with 4 new cards. Buy only those you expect to play; buying none is fine. "
    "⏳ marks what a card needs that you do not have yet.",
    "action": "Take as many moves as you can pay for, then Pass to collect income. Every step you raise on the four "
    "tracks gives 1 terraform rating (TR), and each TR pays 1 M€ every generation. Unspent money carries over.",
    "pay": "Steel, titanium and some other resources can stand in for M€. Choose how many to use and M€ make up "
    "the rest. No change is given.",
    "ocean-space": "An ocean gives 1 TR. Like any tile it pays the bonus on its space, plus 2 M€ for each ocean "
    "next to it. The best-paying spaces are listed first.",
    "greenery-space": "A greenery raises oxygen, scores 1 point, and scores 1 more for each city of yours next to "
    "it. The best spaces are listed first.",
    "city-space": "A city terraforms nothing, but scores 1 point for each greenery next to it at the end. Leave "
    "free land around it.",
    "special-space": "A special tile pays its space's bonus and counts as yours, so greeneries can go next to it.",
    "claim-space": "A claim is only a marker. With nobody to compete for land, any space will do.",
    "government": "After each generation the World Government terraforms one step for free, and you choose which. "
    "Give it the track you find hardest (often oxygen or Venus), and keep the bonus steps for yourself.",
    "government-ocean": "This ocean pays you nothing now, so cover a space with no bonus. Tiles that you later "
    "place next to it pay 2 M€.",
    "either": "This card lets you choose. Only the choices that you can carry out are shown.",
    "add-to": "Microbes, animals and floaters collect on cards, which score them or spend them. They all go on one "
    "card.",
    "take-from": "This cost is paid with a resource from one of your cards. Take it where you will miss it least.",
    "keep": "These cards are free to keep, and the rest are discarded. You still pay to play them.",
    "buy": "As in research, 3 M€ puts the card in your hand. You still pay to play it.",
    "discard": "Discard the card that you are least likely to play.",
    "swap": "A free chance to trade a card that you will not play for a new one.",
    "copy": "The chosen card's production changes happen again, decreases included. Its tiles and actions do not.",
    "reuse": "Choose an action that you have already used this generation. You pay its cost again.",
    "amount": "Choose how much to trade. The largest amount is listed first.",
    "sell": "Selling brings only 1 M€ a card, so sell those that you will never play.",
    "final-greenery": "The win is yours. Leftover plants can still become greeneries, each worth at least 1 point.",
    "keep-preludes": "Preludes are a free head start. Production pays in all 12 generations, so it usually beats "
    "cash. Look at your ten cards too: a prelude can supply the tags or energy that they need.",
    "prelude": "Both preludes will be played. The order matters when one brings the money, cards or tags that the "
    "other needs.",
    "drawn-prelude": "The prelude that you choose is played at once, for free, and the others are discarded.",
    "play-now": "This prelude plays a card from your hand at once. You still pay what is left of its cost.",
    "reject-colony-tile": "You will trade with the three tiles that you keep. Enceladus, Miranda and Titan do nothing "
    "until you have a card that collects their resource.",
    "add-colony-tile": "The new tile works like the others: you can build on it and trade with it.",
    "build-colony": "A colony pays its bonus now, and a little extra whenever you trade with its tile.",
    "free-trade": "This trade has no fee, but it still uses a fleet until the generation ends.",
    "trade-fee": "Energy is usually the cheapest fee: what you do not spend only turns into heat.",
    "trade-steps": "Europa pays a different production as its marker rises, so you choose how far it goes.",
    "marker-up": "Raise the marker of the tile that you will trade with next.",
    "marker-down": "Lower the marker of a tile that you do not mean to trade with soon.",
    "lowest-production": "Several productions tie for lowest, so you choose which one rises.",
    "heat-floaters": "Each floater on your corporation counts as 2 heat. No change is given.",
}
_MOVE_TIPS: dict[type[Move], Tip] = {
    PlayCard: Tip(
        "move-play",
        "The menu lists only the cards that you can play now. Open Hand to see them all, and what each still needs.",
    ),
    FundProject: Tip(
        "move-project",
        "Standard projects are always on offer. They cost more than cards, but most wins need plenty of them, "
        "above all in the last generations.",
    ),
    UseAction: Tip(
        "move-action", "A blue card's action can be used once every generation, starting with the one you play it in."
    ),
    TradeWith: Tip(
        "move-trade",
        "Each fleet can trade once a generation. A tile's marker rises every generation and falls when you trade, "
        "so a tile pays most after a wait.",
    ),
    ConvertHeat: Tip("move-convert-heat", "You have 8 heat: convert it to raise the temperature and gain 1 TR."),
    ConvertPlants: Tip(
        "move-convert-plants", "You have enough plants for a greenery, which raises oxygen and gives 1 TR."
    ),
}


def tips(s: Mars, prompt: Prompt) -> Iterator[Tip]:
    yield Tip(prompt.key, _TIPS[prompt.key])
    if s.board.pole and space_name(s.board.pole) in prompt.options:
        yield Tip("south-pole", "A tile on the south pole, I3, costs 6 M€ more and also places an ocean, with its TR.")
    if prompt.key != "action":
        return
    if s.tr_goal:
        yield Tip("tr-goal", f"In this variant only TR counts: have {TR_GOAL} when generation {s.generations} ends.")
    offered = {type(parse_move(option)) for option in prompt.options}
    yield from (tip for kind, tip in _MOVE_TIPS.items() if kind in offered)
    if s.world_government and s.generation < s.generations and not offered >= {PlayCard, FundProject}:
        yield Tip(
            "pass-step",
            "After you pass, the World Government takes one free step of your choice. A Pass button with 🏛️ does both "
            "at once. It also deals the next cards, so it cannot be undone.",
        )
    if s.stock[STEEL] or s.stock[TITANIUM]:
        yield Tip(
            "metals",
            "Steel pays 2 M€ each for cards with a building tag, and titanium 3 M€ for cards with a space tag. "
            "The menu shows the payment that will be used.",
        )
    if tableau(s).wild:
        yield Tip("wild-tag", "Your wild tag fills in for one missing tag and adds 1 to tag counts, all by itself.")
    if s.stock[ENERGY]:
        yield Tip("energy", "Energy powers some card actions. What you do not spend turns into heat when you pass.")
    if s.generation > 2 and not has_won(s):
        yield Tip(
            "pace",
            "Under the tracks is your pace: the steps that come free, what the rest would cost as standard projects, "
            "and the M€ you will have if nothing changes. Cards close the gap.",
        )
    if s.generations - s.generation <= 5 and not has_won(s):
        yield Tip(
            "late-game",
            "New production has little time left to pay back. From here on, put your money into the steps that "
            "remain; the top of the board counts them.",
        )
