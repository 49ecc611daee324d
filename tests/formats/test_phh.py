import random

import pytest

from engine.cards.games import Game
from engine.explain.errors import explain_refusal
from engine.formats.phh import write_hand
from engine.formats.records import split_records
from engine.formats.text import decode
from engine.formats.toml import dump
from engine.play.history import replay
from engine.play.table import Limit, PostKind
from tests.cli.test_replay import HAND
from tests.helpers import refused
from tests.random_hands import random_hand, random_house, random_table


def read(text):
    return [record.read()[0] for record in split_records(text)]


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("limit", Limit)
def test_a_written_hand_reads_back_the_same(game, limit):
    rng = random.Random(f"{game}{limit}")
    for _ in range(30):
        hand = random_hand(rng, random_table(rng, game, limit, **random_house(rng)))
        (again,) = read(dump(write_hand(hand)))
        assert set(again.table.posts) == set(hand.table.posts)
        assert (again.table.game, again.table.limit) == (game, limit)
        assert (again.table.house, again.actions) == (hand.table.house, hand.actions)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(encoding, line_end):
    assert read(decode(HAND.replace("\n", line_end).encode(encoding))) == read(HAND)


def test_a_table_header_inside_a_note_does_not_start_a_hand():
    note = '_title = """\n[2]\n"""\n# it\'s """ here\n'
    assert len(read(f"# two hands\n\n[1]\n{HAND}{note}[1._notes]\nstart = 'x'\n[b]\n{HAND}")) == 2


def test_one_hand_may_be_followed_by_unknown_tables():
    assert read(f"{HAND}[source]\nsite = 'x'\n") == read(HAND)


@pytest.mark.parametrize(
    ("blinds", "kinds", "first"),
    [
        ("[0, 2, 0, 0]", ["BIG_BLIND"], 2),
        ("[2, 0, 0, 0]", ["BIG_BLIND"], 1),
        ("[0, 0, 0, 0]", [], 0),
        ("[1, 2, 0, 2]", ["SMALL_BLIND", "BIG_BLIND", "NEWCOMER"], 2),
        ("[1, 2, 0, 4]", ["SMALL_BLIND", "BIG_BLIND", "STRADDLE"], 0),
    ],
)
def test_unusual_blinds(blinds, kinds, first):
    deals = ", ".join(f'"d dh p{n} ????"' for n in range(1, 5))
    (hand,) = read(
        f"variant = 'NT'\nantes = [0, 0, 0, 0]\nblinds_or_straddles = {blinds}\nmin_bet = 2\n"
        f"starting_stacks = [9, 9, 9, 9]\nactions = [{deals}]"
    )
    assert [post.kind for post in hand.table.posts] == [PostKind[kind] for kind in kinds]
    assert replay(hand).state.to_act == first


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"NT"', '"FR"', "is razz"),
        ("min_bet = 2", "", "“min_bet” is missing"),
        ("min_bet = 2", "min_bet = 2.001", "more than two decimals"),
        ("min_bet = 2", "min_bet = '2'", "must be a number"),
        ("min_bet = 2", "min_bet = nan", "not an amount"),
        ("min_bet = 2", "min_bet = 1e13", "more than 1,000,000,000,000"),
        ("min_bet = 2", f"min_bet = {'9' * 5000}", "far too large"),
        ("min_bet = 2", "min_bet = ]", "line 4"),
        ("[0, 0]", "[0]", "1 entries for 2 players"),
        ("[100, 100]", "[100]", "2 to 10 players"),
        ("[100, 100]", "[100, 0]", "Ben starts with no chips"),
        ("Zoë", "Ben", "two players are called"),
        ("[1, 2]", "[3, 2]", "larger than the big blind"),
        ('"p1 f"', '"", ' * 1000 + '""', "over the limit of 1,000"),
        ("min_bet", f"x = {'[' * 21}{']' * 21}\nmin_bet", "more than 20 levels"),
        ("min_bet", f"{'x.' * 50000}x = 1\nmin_bet", "more than 20 levels"),
        ("min_bet", "_version = 2\nmin_bet", "newer Poker Steps"),
        ("min_bet", "_house.raise_cap = 9\nmin_bet", "raise_cap"),
        ("min_bet", "_house.chip = 25\nmin_bet", "cannot be made from chips of 25"),
    ],
    ids=lambda text: text[:20],
)
def test_malformed_hands_are_refused_with_the_cause(old, new, words):
    with refused(words):
        read(HAND.replace(old, new))


@pytest.mark.parametrize(
    ("action", "words"),
    [("p2 raise 6", "not an action"), ("p9 f", "no player 9"), ("p2 cbr six", "not an amount")],
)
def test_an_unreadable_action_is_blamed_by_number(action, words):
    refusal = replay(read(HAND.replace("p2 cbr 6", action))[0]).refusal
    assert refusal.action == 3
    assert words in explain_refusal(refusal)


def test_limits_on_a_file():
    with refused("20 MB"):
        decode(b" " * (20 * 2**20 + 1))
    assert len(split_records("[1]\nactions = []\n" * 20_000)) == 20_000
    with refused("20,000 hands"):
        split_records("[1]\nactions = []\n" * 20_001)


def test_keys_before_the_first_hand_are_passed_over():
    assert read(f"source = 'club night'\n[1]\n{HAND}") == read(HAND)


def test_recorded_thirds_do_not_lose_the_hand():
    (hand,) = read(f"{HAND}finishing_stacks = [66.666667, 133.333333]")
    assert [str(stack) for stack in hand.recorded_stacks] == ["66.67", "133.33"]


def test_spaces_copied_from_a_web_page():
    assert read(HAND.replace(" = ", "\xa0=\xa0")) == read(HAND)
