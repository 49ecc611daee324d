"""Build a hand: set it up, press legal actions, and add notes and questions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.cards.games import Boards, Game
from engine.errors import PokerError, UnreadableError
from engine.explain.errors import explain_error
from engine.house import SWITCHES
from engine.input_limits import MAX_PLAYERS, MIN_PLAYERS
from engine.play.history import HandHistory, replay
from engine.play.table import Limit
from lessons.authoring.building import annotated, deal_of, moves_of, rebuilt
from lessons.authoring.teaching import notes_of
from lessons.questions.asking import possible_questions
from lessons.script.lesson import Lesson, Scene, read_lesson, write_lesson
from lessons.script.steps import MOVE, LessonStep, hand_steps
from ui import links
from ui.pages.build import setup as build_setup
from ui.player.controls import Objection, pressed_move
from ui.player.frames import build_deck, deck_changes, deck_id, jumps
from ui.player.handouts import phh_download
from ui.player.staging import Staging
from ui.render import href, page_view, problem_view
from ui.view import Request, View

TITLE = "Build a hand"


def view(request: Request) -> View:
    try:
        lesson = read_lesson("", links.unpack(request.get("h"))) if request.get("h") else None
        if lesson and len(lesson.scenes) > 1:
            raise UnreadableError("a lesson with several scenes is edited as a file")
        if not lesson or request.get("setup"):
            return _setup(request, lesson)
        held = _steps(lesson) if request.deck == deck_id(request.get("h")) else None
        return _editor(request, *_edited(request, lesson), held)
    except PokerError as error:
        return problem_view(TITLE, explain_error(error), request.params, "Build a new hand")


def _setup(request: Request, lesson: Lesson | None) -> View:
    usual = build_setup.starting_fields(lesson)
    fields = {name: request.get(name, text)[: len(text) + 1000] for name, text in usual.items()}
    error = warning = at_fault = ""
    if request.get("do") == "deal":
        try:
            made, warning = _dealt(fields, lesson)
            if not warning or request.get("cut"):
                return _editor(request.without("step", "notes"), made)
        except PokerError as refused:
            error, at_fault = explain_error(refused), refused.field.id if refused.field else ""
    values = {
        "typed": fields,
        "error": error,
        "at_fault": at_fault,
        "warning": warning,
        "players": build_setup.player_count(fields),
        "sizes": range(MIN_PLAYERS, MAX_PLAYERS + 1),
        "games": Game,
        "every_boards": Boards,
        "boards": Request(fields).choice("boards", Boards.ONE),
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
    made = replace(
        before or Lesson("", "", ()),
        title=fields["title"].strip() or "My hand",
        goal=fields["goal"],
        takeaway=fields["takeaway"],
        level=bool(fields["level"]),
    )
    if before and not build_setup.changes_the_hand(fields, before):
        return made, ""
    table = build_setup.read_table(fields, before)
    old = before.scenes[0] if before else Scene(HandHistory(table, ()))
    scene, stopped = rebuilt(old, table, build_setup.read_deal(fields, table), moves_of(old))
    lost = len(moves_of(old)) - len(moves_of(scene))
    cost = f"That move and any after it would be deleted: {lost} in all. Your notes are kept."
    return replace(
        made, scenes=(scene,)
    ), stopped and f"A move is no longer legal. {stopped} {cost}"


def _edited(request: Request, lesson: Lesson) -> tuple[Lesson, Objection | None]:
    (scene,) = lesson.scenes
    played = replay(scene.hand)
    notes, questions = _by_step(request, "note"), _by_step(request, "ask")
    if notes or questions:
        scene = annotated(scene, notes, questions)
    move, objection = pressed_move(request, played.state)
    undoing = request.get("do") == "undo"
    if (
        move
        or undoing
        or played.refusal
        or (played.state.to_act is None and not played.state.finished)
    ):
        moves = [*moves_of(scene), move] if move else moves_of(scene)[: -1 if undoing else None]
        scene, stopped = rebuilt(scene, scene.hand.table, deal_of(scene), moves)
        objection = Objection(stopped) if move and stopped else objection
    return replace(lesson, scenes=(scene,)), objection


def _by_step(request: Request, kind: str) -> dict[str, str]:
    """Fields such as `note.flop-1`. Several arrive at once after the connection has been away."""
    fields = ((*name.partition("."), text) for name, text in request.params.items())
    return {step: text[:2000] for prefix, _, step, text in fields if prefix == kind and step}


def _steps(lesson: Lesson) -> list[LessonStep]:
    (scene,) = lesson.scenes
    notes = notes_of(scene)
    steps = hand_steps(scene.hand, replay(scene.hand))
    return [replace(step, note=notes.get(step.name, "")) for step in steps]


def _editor(
    request: Request,
    lesson: Lesson,
    objection: Objection | None = None,
    held: Sequence[LessonStep] | None = None,
) -> View:
    """`held` are the steps whose frames the browser already has."""
    (scene,) = lesson.scenes
    steps = _steps(lesson)
    staging = Staging(anchor=scene.hand.table.names[-1], editable=True)
    token = links.pack(write_lesson(lesson))
    moved = request.get("option") or request.get("do") == "undo"
    number = len(steps) if moved else request.number("step", len(steps), 1, len(steps))
    here = steps[number - 1]
    values = {
        "lesson": lesson,
        "jumps": jumps(steps),
        "state": replay(scene.hand).state,
        "objection": objection,
        "amount": request.get("amount") if objection else "",
        "can_undo": bool(moves_of(scene)),
        "as_lesson": href("hand", h=token),
        "here": here if request.get("notes") else None,
        "number": number,
        "spare": sum(key.startswith(("notes.", "ask.")) for key in scene.spare),
        "asked": scene.asks.get(here.name, "").partition("#")[0].strip(),
        "questions": [
            ("", "No question"),
            *(
                (name, f"The next move. {q.prompt}" if name == MOVE else q.prompt)
                for name, q in possible_questions(here)
            ),
        ],
    }
    return page_view(
        "pages/build/page.html",
        lesson.title,
        values,
        deck=deck_changes(token, steps, staging, held)
        if held
        else build_deck(token, steps, staging),
        link={"h": token, "step": str(number)} | ({"notes": "1"} if request.get("notes") else {}),
        download=phh_download(lesson) if request.get("do") == "phh" else None,
    )
