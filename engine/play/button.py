"""How the button and the blinds move between hands. Chairs are numbered clockwise."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.play.table import Post, PostKind, Table, blind_seats


class Blinds(NamedTuple):
    """The chair of each. Only the big blind's is sure to have someone in it."""

    button: int
    small: int
    big: int


class Seating(NamedTuple):
    order: tuple[int, ...]  # from the left of the button
    small_blind: bool = True  # whether anyone posts it
    dead_button: bool = False


def _after(chair: int, chairs: Iterable[int]) -> list[int]:
    return sorted(chairs, key=lambda other: (other <= chair, other))


def next_blinds(last: Blinds, playing: Collection[int]) -> Blinds:
    """The dead button: the big blind moves on, and the others follow in its tracks."""
    big, *others = _after(last.big, playing)
    if len(others) == 1:
        return Blinds(others[0], others[0], big)
    return Blinds(last.small, last.big, big)


def seating(blinds: Blinds, playing: Collection[int]) -> Seating:
    order = tuple(_after(blinds.button, playing))
    return Seating(order, blinds.small in playing, blinds.button not in playing)


def next_seating(table: Table, staying: Collection[int], joining: int = 0) -> Seating:
    """In this table's seats. Those joining are numbered on, and sit where the big blind is due."""
    players = len(table.names)
    big_post = table.post(PostKind.BIG_BLIND)
    big = big_post.seat if big_post else blind_seats(players)[1]
    small = table.button if players == 2 else big - 1  # −1 is the empty chair before seat 0
    chairs = {seat + joining * (seat > big): seat for seat in staying}
    chairs |= {big + 1 + number: players + number for number in range(joining)}
    last = Blinds(table.button + joining, small + joining * (small > big), big)
    seated = seating(next_blinds(last, chairs), chairs)
    return seated._replace(order=tuple(chairs[chair] for chair in seated.order))


def moving_button(table: Table, staying: Collection[int]) -> Seating:
    """The simpler way: the button goes to the next player, even if someone then misses a blind."""
    order = _after(min(staying), staying)
    if len(order) == 2 and order[0] == blind_seats(len(table.names))[1]:
        order.reverse()  # nobody is the big blind twice running
    return Seating(tuple(order))


def without_small_blind(posts: Iterable[Post]) -> tuple[Post, ...]:
    """The usual blinds, when the big blind is the first player left of the button."""
    return tuple(post._replace(seat=0) for post in posts if post.kind is PostKind.BIG_BLIND)
