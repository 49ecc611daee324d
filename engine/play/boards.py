"""Which board is dealt to next."""

from itertools import pairwise
from typing import NamedTuple

from engine.cards.one_deck import check_deck_suffices
from engine.play.state import Phase, State, Street

_FULL = Street.RIVER.board_size
_NEXT_STREET = {street.board_size: after for street, after in pairwise(Street)}


class Due(NamedTuple):
    board: int
    street: Street
    dealt: int  # the cards that this board has so far, not counting those that it shares
    cards: int


def with_runs(state: State) -> State:
    """Once the betting is over, each agreed run starts from the cards that are out."""
    table = state.table
    if not table.boards.are_runs or state.later_boards or state.phase is not Phase.RUN_OUT:
        return state
    out, runs = len(state.board), table.boards.most
    check_deck_suffices(table.game, len(table.names), out + runs * (_FULL - out))
    return state.but(later_boards=(state.board,) * (runs - 1), shared=out)


def next_due(state: State) -> Due:
    """Two boards keep step with each other. Each run is finished before the next begins."""
    state = with_runs(state)
    sizes = [len(board) for board in state.boards]
    if state.table.boards.are_runs:
        board = next(index for index, size in enumerate(sizes) if size < _FULL)
    else:
        board = sizes.index(min(sizes))
    street = _NEXT_STREET[sizes[board]]
    own = sizes[board] - (state.shared if board else 0)
    return Due(board, street, own, street.board_size - sizes[board])


def street_of(state: State, board: int) -> Street:
    return max(street for street in Street if street.board_size <= len(state.boards[board]))
