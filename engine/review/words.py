"""A review in sentences, for Discord and for the terminal. They may use markdown."""

from engine.names import counted, listed
from engine.review.report import Finding, Review

TITLES = {"mistake": "Mistake", "close": "Close call", "best": "Your best move", "good": "Your best move"}


def amount(review: Review, points: float, *, signed: bool = False) -> str:
    """With a decimal only where it matters."""
    rounded = round(points) if abs(points) >= 3 else round(points, 1) or 0
    number = f"{rounded:{'+' if signed and rounded else ''}g}".replace("-", "−")
    return number + (review.unit.removesuffix("s") if abs(rounded) == 1 else review.unit)


def short(move: str) -> str:
    """A move's name, without what `Wording.describe` adds after it."""
    if move.startswith("**"):
        return move.split("**")[1]
    return move.splitlines()[0].partition(": ")[0].partition(" · ")[0]


def moment(finding: Finding) -> str:
    return " · ".join(filter(None, [finding.clock, finding.question]))


def headline(review: Review, finding: Finding) -> str:
    size = amount(review, abs(finding.gain))
    return {
        "mistake": f"cost {size}",
        "close": f"perhaps cost {size}",
        "best": f"gained {size}",
        "good": f"perhaps gained {size}",
    }[finding.verdict]


def summary(review: Review) -> list[str]:
    mistakes, judged = sum(move.loss > 0 for move in review.moves), counted(len(review.moves), "decision")
    lines = [f"**{counted(mistakes, 'mistake') if mistakes else 'No clear mistake'}** in {judged}."]
    if review.unjudged:
        lines.append(f"The rules have been corrected since, so {counted(review.unjudged, 'answer')} went unjudged.")
    return lines


def luck(review: Review) -> list[str]:
    found, lead = review.luck, review.measure == "lead"
    usual, result = (amount(review, points, signed=lead) for points in (found.usual, found.result))
    ended = f"You ended on {result}" if review.over else f"You were heading for {result}"
    skill, chance = (amount(review, points, signed=True) for points in (found.skill, found.luck))
    return [
        f"The coach's {review.measure} on an average deal is {usual}. {ended}.",
        f"**Luck: {chance}** (give or take {found.error}). **Skill: {skill}** against the coach's choices.",
    ]


def explanation(review: Review, finding: Finding) -> list[str]:
    """What was played, what it was compared with, by how much they differ and why."""
    other = {"mistake": "Better", "close": "Perhaps better"}.get(finding.verdict, "Next best")
    why = [f"*{finding.why}*"] if finding.why else []
    played, instead = [f"**You played:** {finding.played}"], [f"**{other}:** {finding.other}"]
    lines = [*played, *why, *instead] if finding.gain < 0 else [*played, *instead, *why]
    size, whose = amount(review, abs(finding.gain)), "Yours" if finding.gain < 0 else "That"
    if not finding.error:
        lines.append(f"{whose} ends **{size}** better, with no luck involved.")
    else:
        deals = f"played out on the same {counted(finding.deals, 'imagined deal')}"
        lines.append(f"{whose} came out **{size}** better (± {finding.error:g}), {deals}.")
    if finding.wins is None:
        lines.append("Those stop after a few turns and estimate the rest, so the size is rough and may be too high.")
    if finding.wins and finding.wins[0] != finding.wins[1]:
        own, theirs = (f"{wins / finding.deals:.0%}" for wins in finding.wins)
        counts = f" A win counts as {amount(review, review.win)}." if review.win else ""
        lines.append(f"Winning chances: {own} after yours, {theirs} after the other.{counts}")
    sign = -1 if finding.gain < 0 else 1
    if sources := [f"{name} {sign * gain:+g}".replace(" -", " −") for name, gain in finding.sources]:
        lines.append(f"Where it shows in the score: {listed(sources)}.")
    if finding.shared:
        lines.append("Yours was the coach's first thought too; only the play-outs show the difference.")
    if finding.verdict == "close":
        lines.append("This is within the noise, or too small to matter, so it is not counted as a mistake.")
    if finding.verdict == "good":
        lines.append("This is within the noise; no move stood out more.")
    return lines
