"""The three buttons and the size controls of the practice table."""

from typing import Any

from engine.chips import ZERO, Chips, plain, show
from engine.errors import PokerError
from engine.explain.attempts import why_ruled
from engine.explain.errors import explain_error
from engine.explain.options import doing, label, stay_label, why
from engine.explain.sizing import size_working
from engine.play.choices import closest_wager, stay_in
from engine.play.options import Option, Spot, verdict, verdict_on_size
from engine.play.sizing import Size, sized
from engine.rulings.attempts import Attempt, rule_on
from ui.forms.amounts import typed_amount
from ui.forms.sizes import SIZE_LABELS
from ui.player.controls import Objection
from ui.view import Request


def dock_values(spot: Spot, request: Request) -> dict[str, Any]:
    stay, wager = stay_in(spot), verdict(spot, spot.wager)
    values = {
        "sizes": SIZE_LABELS,
        "one_size": wager.low == wager.high,
        "all_in_allowed": verdict(spot, Option.ALL_IN).legal,
        "free": not spot.owed,
        "fold_warning": why(spot, verdict(spot, Option.FOLD))
        if request.get("do") == "fold"
        else None,
        "stay": stay.option.value,
        "stay_label": stay_label(spot, stay),
        "wager": spot.wager.value,
        "wager_label": spot.wager.label,
        "wager_word": spot.wager.label,
        "closed": None if wager.legal else why(spot, wager),
        "amount": "",
        "size": "",
        "working": "",
        "objection": None,
    }
    return values | _amount_values(spot, request) if wager.legal else values


def _amount_values(spot: Spot, request: Request) -> dict[str, Any]:
    if request.get("size") or "amount" not in request.params:
        size = request.choice("size", Size.MIN)
        return _sized(spot, sized(spot, size).low, size_working(spot, size)) | {"size": size}
    typed = request.get("amount")[:30]
    try:
        wager = typed_amount({"amount": typed}, "amount", blank=ZERO)
    except PokerError as error:
        return {"amount": typed, "objection": Objection(explain_error(error))}
    if direction := {"less": -1, "more": 1}.get(request.get("do")):
        return _sized(
            spot, closest_wager(spot, wager + direction * spot.state.table.min_bet).low, ""
        )
    ruling = rule_on(spot.state, Attempt(spot.seat, spot.wager, wager))
    if ruling.stands:
        return _sized(spot, wager, "") | {"amount": typed}
    text = f"You cannot {doing(spot.wager, wager)}. {why_ruled(ruling).text}"
    return {
        "amount": typed,
        "objection": Objection(
            text if typed.strip() else "Type an amount.", why_ruled(ruling).rule
        ),
    }


def _sized(spot: Spot, wager: Chips, working: str) -> dict[str, Any]:
    takes = show(wager - spot.in_front)
    text = label(spot, verdict_on_size(spot, spot.wager, wager))
    return {
        "amount": plain(wager),
        "wager_label": f"All in {takes}" if wager == spot.everything else text,
        "working": f"{working} A total of {show(wager)} takes {takes} from your stack.".strip()
        if spot.in_front
        else working,
    }
