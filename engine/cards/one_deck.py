"""Checking that typed hands and a board could have come from one deal."""

from collections.abc import Collection, Mapping

from engine.cards.deck import DECK, Card, Cards
from engine.cards.games import Game
from engine.errors import IllegalError, UnreadableError
from engine.rulebook import Rule

ANY_STREET = (0, 3, 4, 5)


def check_deal(
    hands: Mapping[str, Cards], board: Cards, board_sizes: Collection[int], game: Game | None = None
) -> Game:
    """`hands` is keyed by what a message should call each. Returns the game that they fit."""
    for place, cards in hands.items():
        fitting = [one for one in ([game] if game else Game) if one.hole_cards == len(cards)]
        if not fitting:
            games = [game] if game else [one for one in Game if not one.has_low]
            wanted = " or ".join(f"{one.hole_cards} in {one.label}" for one in games)
            raise UnreadableError(f"{place} has {_count(len(cards))}, but a hand has {wanted}")
        game = fitting[0]
    seen: dict[Card, str] = {}
    for place, cards in {"the board": board, **hands}.items():
        for card in cards:
            if card in seen:
                where = place if seen[card] == place else f"{seen[card]} and in {place}"
                raise UnreadableError(f"the {card} is used twice, in {where}. A deck has only one")
            seen[card] = place
    if len(board) not in board_sizes:
        *others, last = map(str, board_sizes)
        sizes = f"{', '.join(others)} or {last}" if others else f"all {last}"
        raise UnreadableError(f"the board has {_count(len(board))}, but needs {sizes}")
    return game or Game.HOLDEM


def check_deck_suffices(game: Game, players: int, board_cards: int) -> None:
    """Burns are not counted: a dealer who runs short does without them."""
    needed = players * game.hole_cards + board_cards
    if needed > len(DECK):
        raise IllegalError(
            f"One deck cannot deal this: {players} players × {game.hole_cards} cards + "
            f"{board_cards} on the board = {needed}, and it has {len(DECK)}.",
            Rule.DEAL,
        )


def _count(cards: int) -> str:
    return {0: "no cards", 1: "1 card"}.get(cards, f"{cards} cards")
