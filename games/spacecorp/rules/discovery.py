"""Revealing discovery tiles, for either side."""

from engine.prompts import Flow, pick_one
from games.spacecorp.content.model import ALIEN, PRIMARY, SECONDARY, STARFARERS
from games.spacecorp.content.schema import Powers, RivalPowers, Tile, added
from games.spacecorp.rules import events
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.gains import advance
from games.spacecorp.state import DISCOVERIES, YOU, SpaceCorp


def rival_powers(s: SpaceCorp) -> RivalPowers:
    hq, situation = s.rival_hq, s.era_situation
    return added(hq.powers_in(s.era) if hq else RivalPowers(), situation.rival_powers if situation else RivalPowers())


def next_slots(s: SpaceCorp, site: int, explored: int) -> tuple[int, int]:
    """The stack that the site's next tiles come from, and how many."""
    printed = s.board.sites[site]
    if s.era != STARFARERS:
        return printed.explore - 1, 1
    return (SECONDARY, printed.secondaries) if explored else (PRIMARY, printed.primaries)


def tile_profit(tile: Tile, powers: Powers | RivalPowers) -> int:
    return tile.profit + (powers.alien_profit if tile.stack == "alien" else 0)


def tile_genetics(tile: Tile, powers: Powers) -> int:
    return tile.genetics + (powers.water_genetics if "water" in tile.icons and "life" not in tile.icons else 0)


def explore(s: SpaceCorp, site: int, side: int) -> Flow[None]:
    """Fill the site's next slots, with an alien tile for each alien icon, and pay the explorer."""
    state, tiles = s.sites[site], s.content.tiles
    stack, slots = next_slots(s, site, state.explored)
    first = len(state.tiles)
    for _ in range(slots):
        if (tile := (yield from _reveal(s, site, stack, side))) and "alien" in tile.icons:
            yield from _reveal(s, site, ALIEN, side)
    if not state.explored:
        state.explorer = side
    state.explored += 1
    found = state.tiles[first:]
    powers = Company(s).powers if side == YOU else rival_powers(s)
    profit = sum(tile_profit(tiles[tile], powers) for tile in found)
    s.earn(side, DISCOVERIES, profit)
    s.record(events.Explored(s.era, side, site, profit, tuple(found)))
    if isinstance(powers, Powers):
        yield from advance(s, "genetics", sum(tile_genetics(tiles[tile], powers) for tile in found))
        yield from advance(s, "revelation", sum(tiles[tile].revelation for tile in found))


def _reveal(s: SpaceCorp, site: int, stack: int, side: int) -> Flow[Tile | None]:
    pile = s.stacks[stack]
    if not pile:
        return None
    looks = 2 if side == YOU and stack_is_slotted(s, stack) and Company(s).powers.extra_tiles else 1
    s.tile_choice[:] = [s.chance.draw(pile) for _ in range(min(looks, len(pile)))]
    s.bottomed[stack] = min(s.bottomed[stack], len(pile))
    kept = int((yield from pick_one("tile", [str(tile) for tile in dict.fromkeys(s.tile_choice)], about=site)))
    s.tile_choice.remove(kept)
    pile[:0] = s.tile_choice
    s.bottomed[stack] += len(s.tile_choice)
    s.tile_choice.clear()
    s.sites[site].tiles.append(kept)
    s.sites[site].claims.append(side)
    return s.content.tiles[kept]


def stack_is_slotted(s: SpaceCorp, stack: int) -> bool:
    """Alien tiles fill no slot, so powers that work per slot pass them by."""
    return s.era != STARFARERS or stack != ALIEN
