"""Events as sentences."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from engine.names import clip, counted, listed, sentence
from engine.state import Event
from games.spacecorp.content import CONTRACTS_TO_END, MARINERS, STARFARERS
from games.spacecorp.schema import RivalPowers
from games.spacecorp.state import NONE, YOU, SpaceCorp
from games.spacecorp.text import terms
from games.spacecorp.text.terms import A_PRIZE, card_list, card_name, joined

END_REASONS = {
    "contracts": f"{CONTRACTS_TO_END} contracts are fulfilled",
    "deck": "your deck has run out",
    "rival-deck": "the competition's deck has run out",
}
_REDIRECTS = {
    "your-base": ("{site} has your base", "highest"),
    "its-base": ("{site} already has its base", "lowest"),
    "both-bases": ("Both have bases", "highest"),
    "your-base-lowest": ("{site} has your base", "lowest"),
    "your-colony": ("{site} has your colony", "highest"),
}
_PICKS = {"other-taken": "Only {site} is free", "its-team": "It has a team at {site}"}
_BLANKS = {
    "beyond-taken": "The Beyond marker is gone",
    "fulfilled": "That is fulfilled",
    "no-colonies": "No colonies are left",
    "redirect-no-colonies": "That site is yours, and the team it turns to has no colony left to found",
}


def narrate(s: SpaceCorp, event: Event) -> str | None:
    era, *args = event.args
    tell: Callable[..., str | None] = getattr(Narrator(s, era), event.kind.replace("-", "_"))
    line = tell(*args)
    return line and clip(line, 400)


def gain(profit: int) -> str:
    return f": **+{profit}T**" if profit else ""


def from_hq(profit: int) -> str:
    return f" ({profit}T of it from its HQ)" if profit else ""


def radiation(loss: int) -> str:
    return f" Radiation costs you {loss}T." if loss else ""


class Narrator:
    """One method for each kind of event. Lines about the competition's turn open with 🟠 or with "It"."""

    def __init__(self, s: SpaceCorp, era: int) -> None:
        # The table may be from much later, so only what is fixed for the whole game is read.
        self.content, self.era, self.board = s.content, era, s.content.eras[era]
        self.hq, self.rival_hq, self.is_last = s.my_hq, s.rival_hq, era == s.last_era
        self.rival_powers = s.rival_hq.powers if s.rival_hq else RivalPowers()

    def _site(self, site: int) -> str:
        return self.board.sites[site].name

    def _card(self, card: int) -> str:
        return card_name(self.content.cards[card])

    def _cards(self, cards: Any) -> str:
        return card_list(self.content, cards, ", ")

    def _base(self, kind: int) -> str:
        name = self.content.bases[kind].name
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name} base"

    def _edge(self, card: int) -> str:
        return f"⚡{self.content.cards[card].name}"

    def era_opens(self, hq: int, rival: int, rolled: int) -> str:
        line = f"🚀 **Era {self.era + 1}: {self.board.name}.**"
        if self.era == MARINERS:
            against = "the competition" if rival == NONE else self.content.rivals[rival].name
            line += f" You are **{self.content.hqs[hq].name}** (blue), against {against} (orange)."
            return line + (f" Its HQ: {terms.rival_powers_text(self.rival_hq)}." if self.rival_hq else "")
        powers = "; ".join(terms.hq_stage(self.content.hqs[hq], self.era))
        carried = rolled and f"Unfulfilled contracts add {rolled}T to the new ones."
        own = terms.final_text(self.hq.final)
        final = self.era == STARFARERS and f"After two contracts you choose a final profit: the colony bonus, or {own}."
        return joined([line, final, powers and f"New at your HQ: {powers}.", carried], " ")

    def rival_head_start(self, turns: int) -> str:
        return f"The competition held the Beyond marker, so it opens with {turns} turns."

    def rival_starts(self, site: int) -> str:
        return f"A competition team starts at {self._site(site)}."

    def head_start(self, site: int) -> str:
        return f"You held the Beyond marker, so a team starts at {self._site(site)}."

    def situation(self, number: int) -> str:
        situation = self.board.situations[number]
        return f"This era: **{situation.name}**. {sentence(terms.situation_text(self.board, situation))}"

    def era_ends(self, reason: str) -> str:
        return f"🏁 **{self.board.name} ends**: {END_REASONS[reason]}."

    def best_site(self, side: int, profit: int) -> str | None:
        return f"{'Your' if side == YOU else 'The competition’s'} best site produces{gain(profit)}." if profit else None

    def final_profit(self, side: int, profit: int) -> str:
        return f"{'Your' if side == YOU else 'The competition’s'} final profit is **{profit}T**."

    def final_chosen(self, hq: int, choice: str) -> str:
        own = terms.final_text(self.content.hqs[hq].final)
        return f"Your final profit will be {'the colony bonus' if choice == 'standard' else own}."

    def home_base(self, kind: int) -> str:
        return f"You start the next era from {self._base(kind)}."

    def passed(self) -> str:
        return "You pass."

    def drew(self, *cards: int) -> str:
        return f"You draw {self._cards(cards)}."

    def researched(self, offers: int, *cards: int) -> str:
        taken, drawn = self._cards(cards[:offers]), self._cards(cards[offers:])
        return f"You research: {joined([taken and f'take {taken}', drawn and f'draw {drawn}'], '; ')}."

    def moved(self, origin: int, site: int, turns: int, loss: int) -> str:
        trip = f"from {self._site(origin)} to **{self._site(site)}**"
        return (f"You launch {trip}: {counted(turns, 'turn')}." if turns else f"You move {trip}.") + radiation(loss)

    def arrived(self, site: int) -> str:
        return f"🔵 Your team arrives at **{self._site(site)}**."

    def transported(self, origin: int, site: int) -> str:
        return f"You transport a team from {self._site(origin)} to **{self._site(site)}**."

    def beyond(self, side: int, _site: int) -> str:
        prize = "" if self.is_last else ", for a head start next era"
        return f"{'You take' if side == YOU else 'It takes'} the **Beyond marker**{prize}."

    def explored(self, side: int, site: int, profit: int, *tiles: int) -> str:
        found = [self.content.tiles[tile] for tile in tiles]
        if side != YOU:
            extra = from_hq(self.rival_powers.alien_profit * sum(tile.stack == "alien" for tile in found))
            names = listed(tile.name for tile in found)
            return f"It explores {self._site(site)} and finds {names or 'nothing'}{gain(profit)}{extra}."
        # The tiles' awards are in the total, and would read as more if shown twice.
        texts = (terms.tile_text(structs.replace(terms.usable_tile(tile, self.hq), profit=0), "") for tile in found)
        names = listed(f"**{tile.name}**{f' ({text})' * bool(text)}" for tile, text in zip(found, texts, strict=True))
        return f"You explore {self._site(site)} and find {names or 'nothing'}{gain(profit)}."

    def built(self, site: int, kind: int, profit: int, loss: int, ousted: int) -> str:
        line = f"You build {self._base(kind)} at **{self._site(site)}**{gain(profit)}."
        return line + " The competition's team leaves." * ousted + radiation(loss)

    def claim_paid(self, side: int, site: int, profit: int) -> str | None:
        who = "You explored {}, so you gain" if side == YOU else "The competition explored {}, so it gains"
        return f"{who.format(self._site(site))} {profit}T." if profit else None

    def colonized(self, side: int, site: int, colony: int, profit: int) -> str:
        who = "You found" if side == YOU else "It founds"
        extra = from_hq(self.rival_powers.colony_profit * (side != YOU))
        return f"{who} the **{self.content.colonies[colony].name}** colony at {self._site(site)}{gain(profit)}{extra}."

    def produced(self, profit: int, cut: int, *sites: int) -> str:
        line = f"You produce at {listed(map(self._site, sites))}{gain(profit)}."
        return line + (f" The competition's HQ skims {cut}T for itself." if cut else "")

    def gained(self, profit: int) -> str:
        return f"You gain **{profit}T**."

    def advanced(self, wheel: str, steps: int, place: int, laps: int) -> str:
        line = f"{wheel.capitalize()} +{steps}"
        lap = self.content.rules.lap
        if self.era == MARINERS and (self.is_last or wheel != "genetics"):
            return f"{line}: {place} of {lap} steps. A lap earns nothing in this era."
        if not laps:
            return f"{line}: {place} of {lap} steps to {A_PRIZE[wheel]}."
        if self.era == MARINERS:
            return f"{line}: a full lap. One Adaptation is due next era, however many laps you make."
        return f"{line}: a full lap earns {A_PRIZE[wheel]}."

    def progress(self, card: int, profit: int) -> str:
        progress = self.content.progress[card]
        return f"You take **{progress.name}** ({terms.progress_text(terms.usable(progress, self.hq))}){gain(profit)}."

    def no_progress(self, wheel: str, profit: int) -> str:
        return f"No {terms.PRIZES[wheel]} is left for you{gain(profit)}."

    def new_team(self, site: int) -> str:
        return f"A new team of yours appears at **{self._site(site)}**."

    def upgraded(self, card: int, old: int) -> str:
        return f"You install {self._card(card)}{'' if old == NONE else f' in place of {self._card(old)}'}."

    def special(self, card: int) -> str:
        return f"You play {self.content.cards[card].name}."

    def contract(self, side: int, row: int, card: int, profit: int) -> str:
        who = "You fulfil" if side == YOU else "The competition fulfils"
        text = terms.contract_text(self.board.contracts[card])
        extra = from_hq(self.rival_powers.contract_profit * (side != YOU))
        return f"📜 {who} contract {row + 1} ({text}){gain(profit)}{extra}."

    def salvaged(self, card: int, *offers: int) -> str:
        return f"{self._edge(card)}: you take {self._cards(offers)}."

    def sabotaged(self, card: int, site: int) -> str:
        return f"{self._edge(card)}: the competition's team leaves {self._site(site)}."

    def intercepted(self, card: int) -> str:
        return f"{self._edge(card)}: you get another turn after this one."

    def hacked(self, card: int, *cards: int) -> str:
        order = ", then ".join(terms.rival_card_name(self.board, number) for number in cards)
        return f"{self._edge(card)}: the competition will draw {order}."

    def leaked(self, card: int) -> str:
        return f"You play {self._edge(card)}."

    def negotiated(self, card: int, profit: int) -> str:
        return f"You play {self._edge(card)}{gain(profit)}."

    def outbid(self, card: int, row: int) -> str:
        return f"{self._edge(card)}: the competition's team leaves contract {row + 1}."

    def _draws(self, card: int) -> str:
        return f"🟠 The competition draws **{terms.rival_card_name(self.board, card)}**."

    def rival_card(self, card: int, why: str, site: int | None) -> str:
        if why in _BLANKS:
            return f"{self._draws(card)} {_BLANKS[why]}, so it draws again."
        if site is not None and why in _PICKS:
            return f"{self._draws(card)} {_PICKS[why].format(site=self._site(site))}."
        if not why:
            return self._draws(card)
        reason, end = _REDIRECTS[why]
        reason = reason.format(site=self._site(self.board.rival_cards[card].sites[0]))
        if site is None:
            return f"{self._draws(card)} {reason} and it has no team to turn to, so it draws again."
        return f"{self._draws(card)} {reason}, so it acts at site {site}, its {end} team."

    def rival_team(self, site: int) -> str:
        threat = "take the Beyond marker" if site == self.board.beyond else "build"
        return f"It sends a team to {self._site(site)}, and will {threat} if it acts there again."

    def rival_no_team(self) -> str:
        return "It has no team left to send."

    def rival_no_base(self, site: int) -> str:
        return f"It has no base left for {self._site(site)}."

    def rival_base(self, site: int, kind: int, match: int, bonus: int) -> str:
        own = self.rival_hq is not None and self.rival_hq.own_base == self.content.bases[kind].name
        why = (", which always pays its HQ" if own else ", a good match") * bool(match)
        extra = from_hq(self.rival_powers.lagrange_profit * self.board.sites[site].lagrange)
        line = f"It builds {self._base(kind)} at {self._site(site)}{why}{gain(match + bonus)}{extra}."
        return line + " Its team stays to colonize." * (self.era == STARFARERS)

    def rival_income(self, _site: int, colony: int, profit: int) -> str:
        return f"Its {self.content.colonies[colony].name} colony there pays again{gain(profit)}."

    def rival_bid(self, row: int, card: int) -> str:
        text = terms.contract_text(self.board.contracts[card])
        return f"The competition bids on contract {row + 1} ({text}); a second bid would win it."

    def rival_offers(self, card: int, *paying: int) -> str:
        them = "them" if len(self.board.rival_cards[card].offers) > 1 else "it"
        paid = f"is paid for {self._cards(paying)}{gain(len(paying))}" if paying else "earns nothing"
        return f"{self._draws(card)} It discards {them} and {paid}."

    def rival_progress(self, card: int, left: int, profit: int) -> str:
        taken = f"It takes a copy of that progress card{gain(profit)}" if left else "No copy of that card is left"
        return f"{self._draws(card)} {taken}. The offers are replaced."

    def _turns_up(self, card: int) -> str:
        return f"Refilling the offers, it turns up {self._edge(card)}"

    def edge_ignored(self, card: int) -> str:
        return f"{self._turns_up(card)}, which your HQ ignores."

    def edge_missed(self, card: int) -> str:
        return f"{self._turns_up(card)}, to no effect."

    def edge_blocked(self, card: int) -> str:
        return f"{self._turns_up(card)}, and you block it."

    def rival_salvage(self, card: int, profit: int, starts: int) -> str:
        cleared = f" It discards {counted(starts, 'Start card')} from the offers." if starts else ""
        return f"{self._turns_up(card)}{gain(profit)}.{cleared}"

    def rival_sabotage(self, card: int, site: int, haven: int) -> str:
        return f"{self._turns_up(card)}: your team retreats from {self._site(site)} to {self._site(haven)}."

    def rival_intercept(self, card: int) -> str:
        return f"{self._turns_up(card)}: it takes another turn."

    def rival_hack(self, card: int, lost: int) -> str:
        return f"{self._turns_up(card)}: you lose the infra {self._card(lost)}."

    def rival_leak(self, card: int, lost: int) -> str:
        return f"{self._turns_up(card)}: you lose {self._card(lost)} from your hand."

    def rival_negotiations(self, card: int, profit: int) -> str:
        return f"{self._turns_up(card)}{gain(profit)}."
