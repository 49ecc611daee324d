from lessons.catalog import course
from lessons.script.lesson import read_lesson, write_lesson
from ui import links
from ui.pages.build import page as build
from ui.view import Request

SIDE_POT = {"h": links.pack(write_lesson(course()["side-pot"]))}


def scene_of(view):
    return read_lesson("", links.unpack(view.link["h"])).scenes[0]


def test_a_new_set_up_asks_before_it_deletes_moves():
    change = {**SIDE_POT, "setup": "1", "big_blind": "50", "do": "deal"}
    asked = build.view(Request(change))
    assert "Grace cannot raise to 60" in asked.html
    assert "would be deleted, with their notes: 11 in all" in asked.html
    assert asked.link["h"] == SIDE_POT["h"]
    assert len(scene_of(build.view(Request(change | {"cut": "1"}))).hand.actions) == 4


def test_a_harmless_change_keeps_the_moves_notes_and_questions():
    scene = scene_of(build.view(Request({**SIDE_POT, "setup": "1", "name3": "Al", "do": "deal"})))
    assert scene.hand.table.names[3] == "Al"
    assert scene.asks == course()["side-pot"].scenes[0].asks
    assert scene.notes["flop-1"] == "Linus cannot match this bet, and does not have to."


def test_the_chosen_board_is_saved_before_it_is_dealt():
    view = build.view(Request({"players": "2", "board": "Kh 9h 4c", "do": "deal"}))
    for option in ("call", "check"):
        view = build.view(Request({**view.link, "option": option}))
    assert '"d db Kh9h4c"' in links.unpack(view.link["h"])
