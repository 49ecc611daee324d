"""Build a hand: set it up, press legal actions, and add notes and questions."""

from collections.abc import Mapping
from dataclasses import replace

from engine.errors import PokerError, UnreadableError
from engine.house import SWITCHES
from engine.input_limits import MAX_PLAYERS, MIN_PLAYERS
from engine.play.history import HandHistory, replay
from engine.cards.games import Game
from engine.play.table import Limit
from lessons.authoring.building import annotated, deal_of, moves_of, notes_of, rebuilt
from lessons.questions.asking import possible_questions
from lessons.script.lesson import Lesson, Scene, read_lesson, write_lesson
from lessons.script.steps import hand_steps
from ui import links
from ui.pages.build import setup as build_setup
from ui.player.controls import Objection, pressed_move
from ui.player.frames import Staging, build_deck, jumps
from ui.player.handouts import phh_download
from ui.render import href, page_view, problem_view
from ui.view import Request, View
from engine.explain.errors import explain_error, explain_refusal

TITLE = "Build a hand"


def view(request: Request) -> View:
    try:
        lesson = read_lesson("", links.unpack(request.get("h"))) if request.get("h") else None
        if lesson and len(lesson.scenes) > 1:
            raise UnreadableError("a lesson with several scenes is edited as a file")
        if not lesson or request.get("setup"):
            return _setup(request, lesson)
        return _editor(request, *_edited(request, lesson))
    except PokerError as error:
        return problem_view(TITLE, explain_error(error), request.params, "Build a new hand")


def _setup(request: Request, lesson: Lesson | None) -> View:
    usual = build_setup.starting_fields(lesson)
    fields = {name: request.get(name, text)[:1000] for name, text in usual.items()}
    error = warning = ""
    if request.get("do") == "deal":
        try:
            made, warning = _dealt(fields, lesson)
            if not warning or request.get("cut"):
                return _editor(request.without("step", "notes"), made, None)
        except PokerError as refused:
            error = explain_error(refused)
    values = {
        "typed": fields,
        "error": error,
        "warning": warning,
        "players": build_setup.player_count(fields),
        "sizes": range(MIN_PLAYERS, MAX_PLAYERS + 1),
        "games": Game,
        "limits": Limit,
        "forced_bets": build_setup.FORCED_BETS,
        "switches": SWITCHES,
        "editing": request.get("h"),
    }
    link = {name: text for name, text in fields.items() if text != usual[name]}
    link |= {"h": request.get("h"), "setup": "1"} if lesson else {}
    return page_view("pages/build/setup.html", TITLE, values, link=link)


def _dealt(fields: Mapping[str, str], before: Lesson | None) -> tuple[Lesson, str]:
    """The hand under this set-up, and a warning if that costs any of its moves."""
    table = build_setup.read_table(fields)
    old = before.scenes[0] if before else Scene(HandHistory(table, ()))
    scene, stopped = rebuilt(old, table, build_setup.read_deal(fields, table), moves_of(old))
    made = replace(
        before or Lesson("", "", ()),
        title=fields["title"].strip() or "My hand",
        goal=fields["goal"],
        takeaway=fields["takeaway"],
        scenes=(scene,),
    )
    lost = len(moves_of(old)) - len(moves_of(scene))
    cost = f"That move and any after it would be deleted, with their notes: {lost} in all."
    return made, stopped and f"A move is no longer legal. {stopped} {cost}"


def _edited(request: Request, lesson: Lesson) -> tuple[Lesson, Objection | None]:
    (scene,) = lesson.scenes
    played = replay(scene.hand)
    if request.get("at") in (step.name for step in hand_steps(scene.hand, played)):
        scene = annotated(scene, request.get("at"), request.get("note")[:2000], request.get("ask"))
    move, objection = pressed_move(request, played.state)
    undoing = request.get("do") == "undo"
    if (
        move
        or undoing
        or played.refusal
        or (played.state.to_act is None and not played.state.finished)
    ):
        moves = [*moves_of(scene), move] if move else moves_of(scene)[: -1 if undoing else None]
        scene, _ = rebuilt(scene, scene.hand.table, deal_of(scene), moves)
    return replace(lesson, scenes=(scene,)), objection


def _editor(request: Request, lesson: Lesson, objection: Objection | None) -> View:
    (scene,) = lesson.scenes
    played, notes = replay(scene.hand), notes_of(scene)
    steps = [replace(s, note=notes.get(s.name, "")) for s in hand_steps(scene.hand, played)]
    token = links.pack(write_lesson(lesson))
    moved = request.get("option") or request.get("do") == "undo"
    number = len(steps) if moved else request.number("step", len(steps), 1, len(steps))
    here = steps[number - 1]
    values = {
        "lesson": lesson,
        "jumps": jumps(steps),
        "state": played.state,
        "objection": objection,
        "amount": request.get("amount") if objection else "",
        "can_undo": bool(moves_of(scene)),
        "as_lesson": href("hand", h=token),
        "here": here if request.get("notes") else None,
        "asked": scene.asks.get(here.name, "").partition("#")[0].strip(),
        "questions": [
            ("", "No question"),
            *((name, q.prompt) for name, q in possible_questions(here)),
        ],
    }
    return page_view(
        "pages/build/page.html",
        lesson.title,
        values,
        deck=build_deck(token, steps, Staging(anchor=scene.hand.table.names[-1])),
        link={"h": token, "step": str(number)} | ({"notes": "1"} if request.get("notes") else {}),
        download=phh_download(lesson) if request.get("do") == "phh" else None,
    )
