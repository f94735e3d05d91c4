"""A rating, results against par, factions beaten and achievements, in words and as charts' data."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.transport.ids import Op
from cogs.transport.screen import Button
from engine.names import counted, listed
from render.charts import Axes, Series
from services.progress import Gain, Progress
from services.rating import Rating
from services.table import Table

CHARTED = 50
Chart = tuple[str, Sequence[Series], Axes]


def rating_line(progress: Progress) -> str:
    if progress.rating is None:
        return ""
    level = progress.rating.suggested(progress.game.levels)
    chance = round(progress.rating.chance_at(level) * 20) * 5
    name = progress.level_names[level.id]
    return f"Rating **{_shown(progress.rating)}** · next level: **{name}** (about {chance}% to win)"


def rating_chart(all_progress: Sequence[Progress]) -> Chart | None:
    rated = [one for one in all_progress if one.rating]
    series = [
        Series(one.game.wording.short_title, [rating.points for rating in one.ratings[-CHARTED - 1 :]]) for one in rated
    ]
    cut = any(len(one.plays) > CHARTED for one in rated)
    axes = Axes(f"The last {CHARTED} rated games" if cut else "Rated games", from_zero=False)
    return ("Rating", series, axes) if rated else None


def par_chart(progress: Progress) -> Chart | None:
    margins = progress.margins[-CHARTED:]
    losses = frozenset(index for index, (_, won) in enumerate(margins) if not won)
    series = [Series("Your score less par (hollow: a loss)", [margin for margin, _ in margins], losses)]
    return ("Against par", series, Axes("Latest games", first=1)) if margins else None


def chart_in_words(chart: Chart) -> str:
    title, series, _ = chart
    return f"{title}. " + " ".join(f"{line.name}: {', '.join(map(str, line.values[-20:]))}." for line in series)


def par_line(progress: Progress) -> str:
    margins = [margin for margin, _ in progress.margins]
    if not margins:
        return ""
    average, reached = round(sum(margins) / len(margins)), sum(margin >= 0 for margin in margins)
    return f"At or above par in {reached} of {counted(len(margins), 'game')}; {average:+} on average."


def grid_in_words(progress: Progress) -> str:
    names = progress.level_names
    won = [
        f"{faction} ({listed(name for level, name in names.items() if level in levels)})"
        for faction, levels in progress.beaten.items()
        if levels
    ]
    return f"Won with {len(won)} of {len(progress.beaten)}{': ' if won else ''}{', '.join(won)}."


def feat_lines(progress: Progress) -> list[str]:
    feats = sorted(progress.feats, key=lambda feat: feat.earned_in is None)
    return [f"🏅 **{one.name}**: {one.goal}" if one.earned_in else f"▫️ {one.name}: {one.goal}" for one in feats]


def gain_lines(table: Table, gain: Gain | None) -> list[str]:
    """For an ending. Others may read that, so the rating itself is there only if its owner shares it."""
    if gain is None:
        return []
    lines = [f"🏅 **{feat.name}**: {feat.goal}." for feat in gain.feats]
    if gain.rating:
        is_open = table.player.shares_record or table.row.whispered
        where = f", to {_shown(gain.rating)}" if is_open else "; `/stats` has the total"
        lines.append(f"**Rating:** {'down' if gain.change < 0 else 'up'} {abs(gain.change)}{where}.")
    return lines


def next_level_buttons(table: Table, gain: Gain | None) -> list[Button]:
    if gain is None or gain.next_level is None or table.row.challenge:
        return []
    level, name = gain.next_level
    return [Button(f"Try {name}", Op.REMATCH.id(table.row.id, arg=f"new/{level}"), ButtonStyle.success)]


def _shown(rating: Rating) -> str:
    return f"{rating.points} (provisional)" if rating.provisional else str(rating.points)
