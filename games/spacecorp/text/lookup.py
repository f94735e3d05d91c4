"""Everything that `/card` can look up."""

from engine.names import capital, clip, sentence
from games.spacecorp.content.model import Card, Content
from games.spacecorp.content.schema import Piece
from games.spacecorp.text import hqs, terms


def entries(content: Content) -> dict[str, str]:
    found: dict[str, list[str]] = {}

    def add(name: str, text: str, piece: Piece | Card | None = None) -> None:
        found.setdefault(name, []).append(text + (terms.owners_notes(piece) if piece else ""))

    for card in content.cards:
        deck = f"{content.eras[card.era].name} card: " if card.era >= 0 else ""
        add(card.name, deck + terms.card_text(content, card), card)
    for base in content.bases:
        needs = f" Needs {terms.site_needs(base.needs)}." if base.needs else ""
        matches = (
            f" It earns the competition a bonus on a site with {terms.site_needs(base.match)}." if base.match else ""
        )
        add(f"{base.name} base", f"{base.count} in the supply, from era {base.from_era}.{needs}{matches}", base)
        texts = {
            era.name: terms.base_text(base, era, n) for n, era in enumerate(content.eras) if n + 1 >= base.from_era
        }
        for name, text in texts.items() if len(set(texts.values())) > 1 else [("Effect", next(iter(texts.values())))]:
            add(f"{base.name} base", f"{name}: {text}.")
    for progress in content.progress:
        kind = f"{terms.PRIZES[progress.wheel]}, from era {progress.era}"
        add(
            progress.name, f"{kind}: {terms.progress_text(progress)}. The first copy pays {progress.profit}T.", progress
        )
    for colony in content.colonies:
        add(
            f"{colony.name} colony",
            f"Needs {colony.value} colony points, pays {colony.value}T: {terms.colony_text(colony)}.",
            colony,
        )
    for hq in content.hqs:
        add(
            hq.name,
            f"Player HQ. {sentence(hq.motto)} {sentence(f'its usual rival is {hq.rival}')}\n{hqs.hq_text(hq)}",
            hq,
        )
    for rival in content.rivals:
        add(rival.name, f"Competition HQ. {hqs.rival_text(rival)}", rival)
    for era in content.eras:
        for tile in (content.tiles[number] for stack in era.stacks for number in dict.fromkeys(stack)):
            kind = f"{era.name} discovery ({terms.stack_name(tile)}, ×{tile.copies})"
            add(tile.name, f"{kind}: {terms.tile_text(tile)}.", tile)
        for contract in era.contracts:
            add(contract.name, f"{era.name} contract, {contract.award}T: {terms.contract_text(contract)}.", contract)
        for situation in era.situations:
            add(situation.name, f"{era.name} situation. {capital(terms.situation_text(era, situation))}.", situation)
        for number, drawn in enumerate(era.rival_cards):
            if drawn.number or drawn.text:
                add(terms.rival_card_title(era, number), f"Drawn in {era.name}.", drawn)
    return {name: clip("\n".join(texts), 1500) for name, texts in found.items()}
