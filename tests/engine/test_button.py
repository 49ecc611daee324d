"""The dead button."""

import random

import pytest

from engine.chips import ONE
from engine.play.button import Blinds, next_blinds, next_seating, seating, without_small_blind
from engine.play.history import HandHistory
from engine.play.positions import positions_at
from engine.play.table import PostKind, Table, usual_posts
from lessons.script.lesson import Lesson, Scene, read_lesson, write_lesson


def table_of(names, small_blind=True, dead_button=False):
    posts = usual_posts(len(names), ONE, 2 * ONE)
    posts = posts if small_blind else without_small_blind(posts)
    return Table(tuple(names), (100 * ONE,) * len(names), posts, 2 * ONE, dead_button=dead_button)


def poster(table, kind):
    return table.post(kind) and table.names[table.post(kind).seat]


def after(table, leaving, joining=()):
    staying = [seat for seat, name in enumerate(table.names) if name not in leaving]
    order, *blinds = next_seating(table, staying, len(joining))
    return table_of([(*table.names, *joining)[seat] for seat in order], *blinds)


@pytest.mark.parametrize(
    ("names", "leaving", "then", "small", "big", "dead"),
    [
        ("SBUVD", "", "BUVDS", "B", "U", False),
        ("SBUVD", "B", "UVDS", None, "U", False),
        ("SBUVD", "S", "BUVD", "B", "U", True),
        ("SBUVD", "SB", "UVD", None, "U", True),
        ("SBUVD", "U", "BVDS", "B", "V", False),
        ("SBD", "D", "SB", "B", "S", False),
        ("SBD", "S", "DB", "B", "D", False),
        ("SBD", "B", "DS", "S", "D", False),
    ],
)
def test_who_posts_after_a_bust(names, leaving, then, small, big, dead):
    table = after(table_of(names), leaving)
    blinds = poster(table, PostKind.SMALL_BLIND), poster(table, PostKind.BIG_BLIND)
    assert ("".join(table.names), *blinds, table.dead_button) == (then, small, big, dead)


@pytest.mark.parametrize("seed", range(300))
def test_nobody_skips_the_big_blind_or_posts_it_twice_running(seed):
    rng = random.Random(seed)
    ring = [f"P{n}" for n in range(rng.randint(3, 10))]
    table = table_of(ring)
    for hand in range(40):
        last = poster(table, PostKind.BIG_BLIND)
        leaving = [name for name in table.names if rng.random() < 0.08][: len(table.names) - 2]
        joining = [f"N{hand}"] * (len(table.names) < 10 and rng.random() < 0.15)
        at = ring.index(last) + 1
        ring = [name for name in (*joining, *ring[at:], *ring[:at]) if name not in leaving]
        table = after(table, leaving, joining)
        assert poster(table, PostKind.BIG_BLIND) == ring[0] != last
        first = table.names.index(ring[0])
        assert [*table.names[first:], *table.names[:first]] == ring  # nobody has changed chairs
        if len(ring) > 2:
            assert poster(table, PostKind.SMALL_BLIND) == (None if last in leaving else last)
        lesson = Lesson("", "A hand", (Scene(HandHistory(table, ())),))
        saved = read_lesson("", write_lesson(lesson)).scenes[0].hand.table if hand < 4 else table
        assert (set(saved.posts), saved.dead_button) == (set(table.posts), table.dead_button)


def test_the_button_takes_two_hands_to_pass_an_empty_big_blinds_chair():
    playing, blinds, seen = {0, 1, 3, 4}, Blinds(0, 1, 2), []
    for _ in range(3):
        blinds = next_blinds(blinds, playing)
        seen.append((blinds.button, *seating(blinds, playing)[1:]))
    assert seen == [(1, False, False), (2, True, True), (3, True, False)]


def test_seats_are_named_from_the_blinds_when_some_are_empty():
    names = positions_at(4, small_blind=False, dead_button=True)
    assert [one.short for one in names] == ["BB", "UTG", "HJ", "CO"]
