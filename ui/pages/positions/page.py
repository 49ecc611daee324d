"""Seat names and the order of action, as the button moves."""

from dataclasses import replace

from engine.chips import ONE, UNKNOWN_STACK
from engine.explain.story import Grid
from engine.input_limits import MAX_PLAYERS, MIN_PLAYERS
from engine.play.positions import positions
from engine.play.posting import start
from engine.play.table import Table, usual_posts
from engine.rulebook import Rule
from ui.player.felt import SeatView, felt
from ui.render import page_view
from ui.view import Request, View


def view(request: Request) -> View:
    players = request.number("players", 6, MIN_PLAYERS, MAX_PLAYERS)
    button = request.number("button", 1, 1, players)
    names = tuple(f"Seat {(button + seat) % players + 1}" for seat in range(players))
    table = Table(names, (UNKNOWN_STACK,) * players, usual_posts(players, ONE, 2 * ONE), 2 * ONE)
    seats = positions(players)
    before, after = table.order(preflop=True), table.order(preflop=False)

    def labelled(seat: SeatView) -> SeatView:
        position = seats[names.index(seat.name)]
        return replace(seat, caption=position.short, hand=position.name)

    drawn = felt(start(table).state, None, anchor="Seat 1")
    rows = [
        [f"{names[s]}: {seats[s].name}", str(turn), str(after.index(s) + 1)]
        for turn, s in enumerate(before, 1)
    ]
    values = {
        "players": players,
        "sizes": range(MIN_PLAYERS, MAX_PLAYERS + 1),
        "next_button": button % players + 1,
        "felt": replace(
            drawn, top=[*map(labelled, drawn.top)], bottom=[*map(labelled, drawn.bottom)]
        ),
        "order": Grid(["Seat", "Turn before the flop", "Turn after it"], rows),
        "rules": [Rule.HEADS_UP if players == 2 else Rule.ORDER, Rule.BUTTON],
    }
    link = {"players": str(players), "button": str(button)}
    return page_view("pages/positions/page.html", "Positions", values, link=link)
