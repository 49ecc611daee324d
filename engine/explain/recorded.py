"""Our result beside the one that a file or a site records."""

from engine.chips import Chips, show, signed
from engine.explain.story import Grid, Story
from engine.explain.words import Explanation
from engine.play.history import HandHistory
from engine.play.state import State
from engine.rulebook import Rule


def _pairs(hand: HandHistory, state: State) -> list[tuple[Chips, Chips]]:
    if hand.recorded_won:
        return list(zip(state.won, hand.recorded_won, strict=True))
    return list(zip(state.stacks, hand.recorded_stacks or state.stacks, strict=True))


def differs(hand: HandHistory, state: State) -> bool:
    return any(ours != theirs for ours, theirs in _pairs(hand, state))


def beside_the_record(hand: HandHistory, state: State) -> Story | None:
    """A site's payouts are always shown, and a file's finishing stacks only if they differ."""
    if not state.finished or not (hand.recorded_won or differs(hand, state)):
        return None
    rows = [
        [
            name,
            show(ours),
            show(theirs),
            signed(theirs - ours) if (ours + theirs).is_finite() else "",
        ]
        for name, (ours, theirs) in zip(state.names, _pairs(hand, state), strict=True)
        if ours or theirs or not hand.recorded_won
    ]
    lines = []
    if state.raked:
        rows.append(["Rake", show(state.raked), show(state.raked), "0"])
    if differs(hand, state) and state.raked and len(state.built) > 1:
        text = "We take the rake from the main pot first. A site may spread it over all the pots."
        lines.append(Explanation(text, Rule.RAKE))
    elif differs(hand, state) and any(any(award.odd) for award in state.awards):
        lines.append(
            Explanation("Houses differ on odd chips, and some records halve them.", Rule.ODD_CHIP)
        )
    what = "The site's payouts" if hand.recorded_won else "The recorded finishing stacks"
    title = f"{what} {'differ from' if differs(hand, state) else 'are the same as'} ours."
    return Story(title, lines=lines, grid=Grid(["Player", "Ours", "Recorded", "Difference"], rows))
