"""Poker Now's log. These hands were made up for the tests."""

import csv
import io
from decimal import Decimal

import openpyxl
import pytest

from engine.cards.deck import codes
from engine.formats.pokernow import played_by
from engine.formats.records import split_records
from engine.play.history import replay

ANA, BO, CY = '"Ana, Jr. @ x1"', '"bo @ home @ x2"', '"Zoë 🍇 @ x3"'
STACKS = f"Player stacks: #1 {ANA} (40.00) | #4 {BO} (100.00) | #7 {CY} (100.00)"
ENTRIES = f"""\
-- starting hand #1 (id: a1)  (No Limit Texas Hold'em) (dealer: {CY}) --
The player "Di @ x4" joined the game with a stack of 50.00.
{STACKS}
Your hand is 9♠, 9♦
{ANA} posts a small blind of 0.50
{BO} posts a big blind of 1.00
{CY} raises to 100.00 and go all in
{ANA} calls 40.00 and go all in
{BO} folds
Uncalled bet of 60.00 returned to {CY}
All players in hand choose to run it twice.
{ANA} shows a A♥, K♥.
{CY} shows a Q♣, Q♦.
Flop:  [2♣, 7♦, K♠]
Turn: 2♣, 7♦, K♠ [3♠]
River: 2♣, 7♦, K♠, 3♠ [10♦]
Flop (second run):  [4♣, 5♦, J♠]
Turn (second run): 4♣, 5♦, J♠ [8♠]
River (second run): 4♣, 5♦, J♠, 8♠ [2♦]
{ANA} collected 40.50 from pot with Pair, K's (combination: K♥, K♠, A♥, 10♦, 7♦)
{CY} collected 40.50 from pot with Pair, Q's on the second run  (combination: Q♣, Q♦, J♠, 8♠, 5♦)
-- ending hand #1 --
-- starting hand #2  (Pot Limit Omaha Hi) (dealer: {ANA}) --
{STACKS}
{ANA} posts a bet of 2.00 (bomb pot bet)
{BO} calls 2.00 (bomb pot bet)
{CY} calls 2.00 (bomb pot bet)
Flop:  [2♣, 7♦, K♠]
Flop (second board):  [4♣, 5♦, J♠]
{BO} bets 1.00
{CY} folds
{ANA} folds
Uncalled bet of 1.00 returned to {BO}
{BO} collected 6.00 from pot
-- ending hand #2 --
{BO} shows a A♣.
-- starting hand #3  (No Limit Texas Hold'em) (dead button) --
{STACKS}
Dead Small Blind
{CY} posts a big blind of 1.00
{BO} posts a missing small blind of 0.50
{BO} posts a missed big blind of 1.00
{ANA} raises to 30.00
{BO} folds
{CY} raises to 40.00
{ANA} raises to 40.00 and go all in
{CY} shows a 6♥, 6♠.
{ANA} shows a 3♥.
Flop:  [2♣, 7♦, K♠]
Turn: 2♣, 7♦, K♠ [3♠]
River: 2♣, 7♦, K♠, 3♠ [10♦]
{CY} collected 81.50 from pot
-- ending hand #3 --
""".splitlines()
ROWS = [
    (entry, f"2026-02-06T21:{n:02}:00.000Z", str(177041160000000 + n))
    for n, entry in enumerate(ENTRIES)
]
HEADER = ("entry", "at", "order")


def as_csv(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def as_workbook(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


LOG = as_csv([HEADER, *ROWS[::-1]])
ROUNDED = [(entry, "06.02.2026 21:00", "1,77041E+14") for entry, *_ in ROWS[::-1]]
SAVED = {
    "oldest first": as_csv([HEADER, *ROWS]),
    "no header": as_csv(ROWS[::-1]),
    "all quoted": as_csv([HEADER, *ROWS[::-1]], quoting=csv.QUOTE_ALL),
    "semicolons, with the order rounded": as_csv([HEADER, *ROUNDED], ";").encode("utf-8-sig"),
    "unicode text": as_csv([HEADER, *ROUNDED], "\t").encode("utf-16"),
    "cells copied": "\n".join("\t".join(row) for row in ROWS[::-1]),
    "the first column copied": "\n".join(ENTRIES[::-1]),
    "the first column saved": as_csv([[entry] for entry in ("entry", *ENTRIES)]),
    "with an index in front": as_csv([("", *HEADER), *((n, *row) for n, row in enumerate(ROWS))]),
    "with decomposed accents": LOG.replace("ë", "e\u0308"),
    "sorted by entry": as_csv([HEADER, *sorted(ROWS)]),
    "opened as windows-1252": "".join(
        bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in LOG.encode()
    ),
    "xlsx": as_workbook([HEADER, *((entry, at, int(order)) for entry, at, order in ROWS[::-1])]),
}


def test_the_engine_works_out_each_pot(cli):
    result = cli("replay", "-", "--json", stdin=LOG)
    twice, bomb, dead = result.json
    assert result.status == 0
    assert twice["players"] == ["Ana, Jr.", "bo @ home", "Zoë 🍇"]
    assert [one["won"] for one in twice["pots"][0]["portions"]] == [
        {"Ana, Jr.": Decimal("40.50")},
        {"Zoë 🍇": Decimal("40.50")},
    ]
    assert (bomb["pots"][0]["won"], bomb["returned"]) == ({"bo @ home": 6}, {"bo @ home": 1})
    assert (dead["players"][0], dead["pots"][0]["won"]) == ("Zoë 🍇", {"Zoë 🍇": Decimal("81.50")})
    assert not any("recorded_won" in one for one in result.json)


@pytest.mark.parametrize("saved", SAVED.values(), ids=list(SAVED))
def test_a_log_saved_in_any_ordinary_way_reads_the_same(cli, saved):
    assert cli("replay", "-", "--json", stdin=saved) == cli("replay", "-", "--json", stdin=LOG)


@pytest.mark.parametrize("order", [1, -1])
def test_a_few_pasted_lines_are_enough(cli, order):
    (hand,) = cli("replay", "-", "--json", stdin=as_csv(ROWS[2:7][::order])).json
    assert (hand["to_act"], hand["options"]["call"]["amount"]) == ("Ana, Jr.", Decimal("39.50"))


def test_the_sites_payouts_are_only_compared(cli):
    hand = cli("replay", "-", "--json", stdin=LOG.replace("collected 6.00", "collected 8.00")).json[
        1
    ]
    assert (hand["pots"][0]["won"], hand["recorded_won"]) == ({"bo @ home": 6}, {"bo @ home": 8})


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("bets 1.00", "juggles", "“juggles” is not an action"),
        ("bets 1.00", "bets 50.00", "over the limit of 6"),
        ("Pot Limit Omaha Hi", "Limit Razz", "“Limit Razz” is not supported"),
        ("(second board):  [4♣", "(second board):  [4?", "suits have been lost"),
    ],
)
def test_one_bad_hand_does_not_lose_the_rest(cli, old, new, words):
    first, second, third = cli("replay", "-", "--json", stdin=LOG.replace(old, new)).json
    assert words in second["error"]
    assert (first["finished"], third["finished"]) == (True, True)


def test_lines_without_the_stacks_say_what_is_missing(cli):
    for rows in (ROWS[4:9], [HEADER]):
        assert "“Player stacks:” line" in cli("replay", "-", stdin=as_csv(rows)).err


def test_your_hand_goes_to_the_player_who_is_named():
    record = split_records(LOG)[0]

    def holes(text):
        return [codes(hole) for hole in replay(split_records(text)[0].read()[0]).state.holes]

    assert holes(record.text) == ["AhKh", "????", "QcQd"]
    assert holes(played_by(record.text, "bo @ home")) == ["AhKh", "9s9d", "QcQd"]
    assert holes(played_by(record.text, "Ana, Jr.")) == [
        "AhKh",
        "????",
        "QcQd",
    ]  # who showed others
