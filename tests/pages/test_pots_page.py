import csv
import io
import re

import pytest

from ui import links
from ui.pages.pots import page as pots
from ui.sharing import CLASSROOM_ADDRESS, share
from ui.view import Request

TWO = {"rows": "3", "amount0": "50", "amount1": "80", "amount2": "80"}


def show(**params):
    return pots.view(Request({"p": links.pack("rows=3"), **params}))


def test_it_opens_on_the_example():
    html = pots.view(Request({})).html
    assert "Linus wins the main pot of 600. Grace wins the side pot of 600." in html


def test_a_version_1_link_opens():
    assert (
        "Ann wins the pot of 100."
        in show(p="1.eNpLzM0vzSsxsDU1UEsEMw1BzLzE3FQDW8e8PLWixLxsA1tDtaL88mJbIwBpRA8V").html
    )


@pytest.mark.parametrize(
    ("token", "words"),
    [
        (links.pack("rows=3&name0=Ann")[:-4], "damaged"),
        ("1.!!!", "damaged"),
        (links.pack("hello"), "damaged"),
        ("2.abcd", "newer Poker Steps"),
    ],
)
def test_a_damaged_link_gets_a_message(token, words):
    assert words in show(p=token).html


def test_a_link_that_unpacks_to_something_huge_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(links, "MAX_LINK_BYTES", 10**8)
        token = links.pack("x" * 10**7)
    assert "more than the limit of 64 KB" in show(p=token).html


def test_a_slip_stays_on_screen_and_in_the_link():
    view = show(**TWO | {"amount1": "8o"})
    again = show(**view.link)
    assert "Row 2 (Player 2): “8o” is not an amount" in again.html
    assert 'value="8o"' in again.html


def test_the_pots_do_not_wait_for_the_cards():
    html = show(**TWO, by="cards", cards0="As A").html
    assert "is not a card" in html
    assert "<b>150</b>" in html


def test_the_solution_can_stay_hidden_until_the_check():
    assert "150" not in show(**TWO, hide="1").html
    assert (
        "should be <b>150</b>" in show(**TWO, hide="1", mine0="210", do="check", checked="1").html
    )


def test_removing_a_row_keeps_the_rest_together():
    html = show(**TWO, name2="Cy", rank2="1", button="2", do="remove", row="0").html
    assert "Cy wins the pot of 160." in html
    assert '<option value="1" selected>Cy' in html


def test_no_name_becomes_a_formula_or_markup():
    view = show(**TWO, name0="=1+1", name1="@x <i>", name2="-2", rank0="1", rank1="2", do="csv")
    rows = list(csv.reader(io.StringIO(view.download.content.decode("utf-8-sig"))))
    assert [row[0] for row in rows[1:4]] == ["'=1+1", "'@x <i>", "'-2"]
    assert rows[3][-3:] == ["0", "0", "-80"]
    assert rows[-1][0].startswith("Result: ")
    assert "<i>" not in view.html


def test_a_shared_link_uses_an_address_that_phones_can_reach(monkeypatch):
    assert not share("http://localhost:8501/pots", {}).reachable
    monkeypatch.setenv(CLASSROOM_ADDRESS, "teacher.example:8501")
    shared = share("http://localhost:8501/pots", {"p": "1"})
    assert (shared.url, shared.reachable) == ("http://teacher.example:8501/pots?p=1", True)
    assert share("https://school.example/poker/", {}).url == "https://school.example/poker/"
    assert share("https://school.example/", {"p": "x" * 900}).code is None


@pytest.mark.parametrize("edit", [{"amount0": "900"}, {"rows": "4", "amount3": "900"}])
def test_the_examples_winners_do_not_decide_a_new_problem(edit):
    html = pots.view(Request(edit)).html
    assert "Who has the best hand?" in html
    assert 'id="outcome"' not in html


def test_an_unfinished_answer_is_not_marked_wrong_or_revealed():
    html = show(**TWO, hide="1", mine0="150", do="check", checked="1").html
    assert "Right so far" in html
    assert "The working" not in html


def test_an_empty_row_is_not_dropped_silently():
    html = show(rows="3", mode="rounds", amount1="100", amount2="100", pot0="300").html
    assert "Row 1 is empty, and is left out." in html


@pytest.mark.parametrize(
    ("slip", "field"),
    [
        ({"amount1": "8o"}, "amount1"),
        ({"amount2": "85", "chip": "10"}, "amount2"),
        ({"amount0": "90", "folded0": "1"}, "amount0"),
        ({"name0": "Al", "name2": "al"}, "name2"),
        ({"rake": "x"}, "rake"),
        ({"chip": "0"}, "chip"),
        ({"by": "cards", "cards1": "As A"}, "cards1"),
    ],
)
def test_the_field_at_fault_is_marked(slip, field):
    assert re.findall(r'name="(\w+)"[^>]*aria-invalid', show(**TWO | slip).html) == [field]
