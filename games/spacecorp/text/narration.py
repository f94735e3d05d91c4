"""Events as sentences."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import structs

from engine.names import clip, counted, listed, sentence
from engine.state import Event
from games.spacecorp.content.model import CONTRACTS_TO_END, MARINERS, STARFARERS
from games.spacecorp.content.schema import RivalPowers
from games.spacecorp.rules import events
from games.spacecorp.state import NONE, YOU, SpaceCorp
from games.spacecorp.text import hqs, terms
from games.spacecorp.text.terms import A_PRIZE, card_list, card_name, joined

END_REASONS = {
    "contracts": f"{CONTRACTS_TO_END} contracts are fulfilled",
    "deck": "your deck has run out",
    "rival-deck": "the competition's deck has run out",
}
_REDIRECTS = {
    "your-base": ("You have a base there", "highest"),
    "its-base": ("It has a base there", "lowest"),
    "both-bases": ("Both have bases", "highest"),
    "your-base-lowest": ("You have a base there", "lowest"),
    "your-colony": ("You have a colony there", "highest"),
}
_PICKS = {"other-taken": "Only {site} is free", "its-team": "It has a team at {site}"}
_BLANKS = {
    "beyond-taken": "The Beyond marker is gone",
    "fulfilled": "That is fulfilled",
    "no-colonies": "No colonies are left",
    "redirect-no-colonies": "That site is yours, and the team it turns to has no colony left to found",
}


def narrate(s: SpaceCorp, event: Event) -> str | None:
    happened = events.parse_event(event)
    line = EventWriter(s, happened.era).line(happened)
    return line and clip(line, 400)


def gain(profit: int) -> str:
    return f": **+{profit}T**" if profit else ""


def from_hq(profit: int) -> str:
    return f" ({profit}T of it from its HQ)" if profit else ""


def radiation(loss: int) -> str:
    return f" Radiation costs you {loss}T." if loss else ""


def _whose(side: int) -> str:
    return "Your" if side == YOU else "The competition’s"


class EventWriter:
    """Words the events of one era. The competition's card opens with 🟠 and names the site; "It" does what follows."""

    def __init__(self, s: SpaceCorp, era: int) -> None:
        # The table may be from much later, so only what is fixed for the whole game is read.
        self.content, self.era, self.board = s.content, era, s.content.eras[era]
        self.hq, self.rival_hq, self.is_last = s.my_hq, s.rival_hq, era == s.last_era
        self.rival_powers = s.rival_hq.powers_in(era) if s.rival_hq else RivalPowers()

    def line(self, event: events.GameEvent) -> str | None:
        """The event's sentence, or None if it is not worth telling."""
        if isinstance(event, events.EraEvent):
            return self._era_line(event)
        if isinstance(event, events.SideEvent):
            return self._side_line(event)
        if isinstance(event, events.PlayerEvent):
            return self._player_line(event)
        if isinstance(event, events.EdgeEvent):
            return self._edge_line(event)
        if isinstance(event, events.RivalEvent):
            return self._rival_line(event)
        return self._rival_edge_line(event)

    def _era_line(self, event: events.EraEvent) -> str | None:
        match event:
            case events.EraOpened(hq=hq, rival=rival, rolled=rolled):
                return self._era_opens(hq, rival, rolled)
            case events.RivalHeadStart(turns=turns):
                return f"The competition held the Beyond marker, so it opens with {turns} turns."
            case events.RivalTeamStarted(site=site):
                return f"A competition team starts at {self._site(site)}."
            case events.HeadStart(site=site):
                return f"You held the Beyond marker, so a team starts at {self._site(site)}."
            case events.SituationBegan(number=number):
                situation = self.board.situations[number]
                return f"This era: **{situation.name}**. {sentence(terms.situation_text(self.board, situation))}"
            case events.EraEnded(reason=reason):
                return f"🏁 **{self.board.name} ends**: {END_REASONS[reason]}."
            case events.BestSitePaid(side=side, profit=profit):
                return f"{_whose(side)} best site produces{gain(profit)}." if profit else None
            case events.FinalProfitPaid(side=side, profit=profit):
                return f"{_whose(side)} final profit is **{profit}T**."
            case events.FinalProfitChosen(hq=hq, choice=choice):
                own = terms.final_text(self.content.hqs[hq].final)
                return f"Your final profit will be {'the colony bonus' if choice == 'standard' else own}."
            case events.HomeBaseChosen(base=base):
                return f"You start the next era from {self._base(base)}."
            case events.LegacyChosen(base=base, production=production):
                return f"Your Legacy Production is a tile with {self._base(base)}, which produces {production}T."
            case events.Granted(side=side, profit=profit):
                return f"At this level {'you gain' if side == YOU else 'the competition gains'} **{profit}T**."
            case _:
                assert_never(event)

    def _era_opens(self, hq: int, rival: int, rolled: int) -> str:
        line = f"🚀 **Era {self.era + 1}: {self.board.name}.**"
        own_era = self.rival_hq and hqs.rival_era_text(self.rival_hq.in_era(self.era))
        theirs = own_era and f"The competition this era: {own_era}."
        if self.era == MARINERS:
            against = "the competition" if rival == NONE else self.content.rivals[rival].name
            line += f" You are **{self.content.hqs[hq].name}** (blue), against {against} (orange)."
            return joined([line, self.rival_hq and f"Its HQ: {hqs.rival_powers_text(self.rival_hq)}.", theirs], " ")
        powers = "; ".join(hqs.hq_stage(self.hq, self.era) + terms.effects(self.hq.powers_only_in(self.era)))
        carried = rolled and f"Unfulfilled contracts add {rolled}T to the new ones."
        own = terms.final_text(self.hq.final)
        final = self.era == STARFARERS and f"After two contracts you choose a final profit: the colony bonus, or {own}."
        return joined([line, final, powers and f"New at your HQ: {powers}.", theirs, carried], " ")

    def _side_line(self, event: events.SideEvent) -> str | None:
        match event:
            case events.BeyondTaken(side=side):
                prize = "" if self.is_last else ", for a head start next era"
                return f"{'You take' if side == YOU else 'It takes'} the **Beyond marker**{prize}."
            case events.Explored(side=side, site=site, profit=profit, tiles=tiles):
                return self._explored(side, site, profit, tiles)
            case events.ClaimPaid(side=side, site=site, profit=profit):
                who = "You claim {}, so you gain" if side == YOU else "The competition claims {}, so it gains"
                return f"{who.format(self._site(site))} {profit}T." if profit else None
            case events.Colonized(side=side, site=site, colony=colony, profit=profit):
                return self._colonized(side, site, colony, profit)
            case events.ContractFulfilled(side=side, row=row, card=card, profit=profit):
                return self._contract(side, row, card, profit)
            case _:
                assert_never(event)

    def _explored(self, side: int, site: int, profit: int, tiles: Sequence[int]) -> str:
        found = [self.content.tiles[tile] for tile in tiles]
        if side != YOU:
            extra = from_hq(self.rival_powers.alien_profit * sum(tile.stack == "alien" for tile in found))
            names = listed(tile.name for tile in found)
            return f"It finds {names or 'nothing'}{gain(profit)}{extra}."
        # The tiles' awards are in the total, and would read as more if shown twice.
        texts = (terms.tile_text(structs.replace(terms.usable_tile(tile, self.hq), profit=0), "") for tile in found)
        names = listed(
            f"**{tile.name}** ({text})" if text else f"**{tile.name}**" for tile, text in zip(found, texts, strict=True)
        )
        return f"You explore {self._site(site)} and find {names or 'nothing'}{gain(profit)}."

    def _colonized(self, side: int, site: int, colony: int, profit: int) -> str:
        who = "You found" if side == YOU else "It founds"
        extra = from_hq(self.rival_powers.colony_profit * (side != YOU))
        return f"{who} the **{self.content.colonies[colony].name}** colony at {self._site(site)}{gain(profit)}{extra}."

    def _contract(self, side: int, row: int, card: int, profit: int) -> str:
        who = "You fulfil" if side == YOU else "The rival fulfils"
        text = terms.contract_text(self.board.contracts[card])
        extra = from_hq(self.rival_powers.contract_profit * (side != YOU))
        return f"📜 {who} contract {row + 1} ({text}){gain(profit)}{extra}."

    def _player_line(self, event: events.PlayerEvent) -> str:
        match event:
            case events.Passed():
                return "You pass."
            case events.Drew(cards=cards):
                return f"You draw {self._cards(cards)}."
            case events.Researched(offers=offers, cards=cards):
                taken, drawn = self._cards(cards[:offers]), self._cards(cards[offers:])
                return f"You research: {joined([taken and f'take {taken}', drawn and f'draw {drawn}'], '; ')}."
            case events.Moved(origin=origin, site=site, turns=turns, loss=loss):
                return self._moved(origin, site, turns, loss)
            case events.Arrived(site=site):
                return f"🔵 Your team arrives at **{self._site(site)}**."
            case events.Transported(origin=origin, site=site):
                return f"You transport a team from {self._site(origin)} to **{self._site(site)}**."
            case events.TransportBooked(origin=origin, site=site):
                return f"After your action, a team goes from {self._site(origin)} to {self._site(site)}."
            case events.TurnHeld():
                return "Your turn will stay open after the action."
            case events.ShortfallPaid(profit=profit):
                return f"You pay {profit}T to cover the shortfall."
            case events.ColonyPointBought(profit=profit):
                return f"You pay {profit}T for a colony point."
            case events.Built(site=site, base=base, profit=profit, loss=loss, ousted=ousted):
                line = f"You build {self._base(base)} at **{self._site(site)}**{gain(profit)}."
                return joined([line, ousted and "The rival's team leaves."], " ") + radiation(loss)
            case events.Produced(profit=profit, cut=cut, sites=sites):
                line = f"You produce at {listed(map(self._site, sites))}{gain(profit)}."
                return line + (f" The rival's HQ skims {cut}T." if cut else "")
            case events.Gained(profit=profit):
                return f"You gain **{profit}T**."
            case events.Advanced(wheel=wheel, steps=steps, place=place, laps=laps):
                return self._advanced(wheel, steps, place, laps)
            case events.ProgressTaken(card=card, profit=profit):
                return self._progress(card, profit)
            case events.NoProgressLeft(wheel=wheel, profit=profit):
                return f"No {terms.PRIZES[wheel]} is left for you{gain(profit)}."
            case events.TeamAdded(site=site):
                return f"A new team of yours appears at **{self._site(site)}**."
            case events.Upgraded(card=card, old=old, returned=returned):
                replaced = "" if old == NONE else f" in place of {self._card(old)}"
                back = ", which returns to your hand" if returned else ""
                return f"You install {self._card(card)}{replaced}{back}."
            case events.SpecialPlayed(card=card):
                return f"You play {self.content.cards[card].name}."
            case _:
                assert_never(event)

    def _moved(self, origin: int, site: int, turns: int, loss: int) -> str:
        trip = f"from {self._site(origin)} to **{self._site(site)}**"
        return (f"You launch {trip}: {counted(turns, 'turn')}." if turns else f"You move {trip}.") + radiation(loss)

    def _advanced(self, wheel: str, steps: int, place: int, laps: int) -> str:
        line = f"{wheel.capitalize()} +{steps}"
        lap = self.content.rules.lap
        if self.era == MARINERS and (self.is_last or wheel != "genetics"):
            return f"{line}: {place} of {lap} steps. A lap earns nothing in this era."
        if not laps:
            return f"{line}: {place} of {lap} steps to {A_PRIZE[wheel]}."
        if self.era == MARINERS:
            return f"{line}: a full lap. One Adaptation is due next era, however many laps you make."
        return f"{line}: a full lap earns {A_PRIZE[wheel]}."

    def _progress(self, card: int, profit: int) -> str:
        progress = self.content.progress[card]
        return f"You take **{progress.name}** ({terms.progress_text(terms.usable(progress, self.hq))}){gain(profit)}."

    def _edge_line(self, event: events.EdgeEvent) -> str:
        match event:
            case events.Salvaged(card=card, offers=offers):
                return f"{self._edge(card)}: you take {self._cards(offers)}."
            case events.Sabotaged(card=card, site=site):
                return f"{self._edge(card)}: the competition's team leaves {self._site(site)}."
            case events.Intercepted(card=card):
                return f"{self._edge(card)}: you get another turn after this one."
            case events.Hacked(card=card, cards=cards):
                order = ", then ".join(terms.rival_card_name(self.board, number) for number in cards)
                return f"{self._edge(card)}: the competition will draw {order}."
            case events.Leaked(card=card):
                return f"You play {self._edge(card)}."
            case events.Negotiated(card=card, profit=profit):
                return f"You play {self._edge(card)}{gain(profit)}."
            case events.Outbid(card=card, row=row):
                return f"{self._edge(card)}: the competition's team leaves contract {row + 1}."
            case _:
                assert_never(event)

    def _rival_line(self, event: events.RivalEvent) -> str:
        match event:
            case events.RivalDrew(card=card, why=why, site=site):
                return self._rival_card(card, why, site)
            case events.RivalTeamSent(site=site):
                return f"It sends a team to {self._site(site)}."
            case events.RivalOutOfTeams():
                return "It has no team left to send."
            case events.RivalOutOfBases(site=site):
                return f"It has no base left for {self._site(site)}."
            case events.RivalBuilt(site=site, base=base, match_profit=match_profit, bonus=bonus):
                return self._rival_base(site, base, match_profit, bonus)
            case events.RivalColonyPaid(colony=colony, profit=profit):
                return f"Its {self.content.colonies[colony].name} colony there pays again{gain(profit)}."
            case events.RivalBid(row=row, card=card):
                text = terms.contract_text(self.board.contracts[card])
                return f"The rival bids on contract {row + 1} ({text}); a second bid wins it."
            case events.RivalScoredOffers(card=card, paying=paying):
                return self._rival_offers(card, paying)
            case events.RivalTookProgress(card=card, left=left, profit=profit):
                return self._rival_progress(card, left, profit)
            case _:
                assert_never(event)

    def _rival_card(self, card: int, why: str, site: int | None) -> str:
        if why in _BLANKS:
            return f"{self._draws(card)} {_BLANKS[why]}, so it draws again."
        if site is not None and why in _PICKS:
            return f"{self._draws(card)} {_PICKS[why].format(site=self._site(site))}."
        if not why:
            return self._draws(card)
        reason, end = _REDIRECTS[why]
        if site is None:
            return f"{self._draws(card)} {reason} and it has no team to turn to, so it draws again."
        return f"{self._draws(card)} {reason}, so it turns to its {end} team, at **{self._site(site)}**."

    def _rival_base(self, site: int, base: int, match_profit: int, bonus: int) -> str:
        own = self.rival_hq is not None and self.rival_hq.own_base == self.content.bases[base].name
        reason = ", which always pays its HQ" if own else ", a good match"
        why = reason if match_profit else ""
        extra = from_hq(self.rival_powers.lagrange_profit * self.board.sites[site].lagrange)
        return f"It builds {self._base(base)}{why}{gain(match_profit + bonus)}{extra}."

    def _rival_offers(self, card: int, paying: Sequence[int]) -> str:
        discards = f"🟠 Rival discards **{terms.rival_card_name(self.board, card).lower()}**"
        return f"{discards}, paid for {self._cards(paying)}{gain(len(paying))}." if paying else f"{discards}, unpaid."

    def _rival_progress(self, card: int, left: int, profit: int) -> str:
        taken = f"It takes a copy{gain(profit)}" if left else "No copy is left"
        return f"{self._draws(card)} {taken}. New offers are dealt."

    def _rival_edge_line(self, event: events.RivalEdgeEvent) -> str:
        match event:
            case events.EdgeIgnored(card=card):
                return f"{self._turns_up(card)}, which your HQ ignores."
            case events.EdgeMissed(card=card):
                return f"{self._turns_up(card)}, to no effect."
            case events.EdgeBlocked(card=card):
                return f"{self._turns_up(card)}, and you block it."
            case events.RivalSalvaged(card=card, profit=profit, starts=starts):
                cleared = f" It discards {counted(starts, 'Start card')} from the offers." if starts else ""
                return f"{self._turns_up(card)}{gain(profit)}.{cleared}"
            case events.RivalSabotaged(card=card, site=site, haven=haven):
                return f"{self._turns_up(card)}: your team retreats from {self._site(site)} to {self._site(haven)}."
            case events.RivalIntercepted(card=card):
                return f"{self._turns_up(card)}: it takes another turn."
            case events.RivalHacked(card=card, lost=lost):
                return f"{self._turns_up(card)}: you lose the infra {self._card(lost)}."
            case events.RivalLeaked(card=card, lost=lost):
                return f"{self._turns_up(card)}: you lose {self._card(lost)} from your hand."
            case events.RivalNegotiated(card=card, profit=profit):
                return f"{self._turns_up(card)}{gain(profit)}."
            case _:
                assert_never(event)

    def _site(self, site: int) -> str:
        return self.board.sites[site].name

    def _card(self, card: int) -> str:
        return card_name(self.content.cards[card])

    def _cards(self, cards: Sequence[int]) -> str:
        return card_list(self.content, cards, ", ")

    def _base(self, base: int) -> str:
        name = self.content.bases[base].name
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name} base"

    def _edge(self, card: int) -> str:
        return f"⚡{self.content.cards[card].name}"

    def _draws(self, card: int) -> str:
        return f"🟠 Rival draws **{terms.rival_card_name(self.board, card)}**."

    def _turns_up(self, card: int) -> str:
        return f"The rival turns up {self._edge(card)}"
