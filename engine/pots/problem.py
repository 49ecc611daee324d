"""A pot to work out from what each player put in, with no hand to replay."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.cards.deck import Cards
from engine.cards.one_deck import check_deal
from engine.cards.ranking import RankedHand, best_hand, places
from engine.chips import ZERO, Chips, check_chip, check_makeable, default_chip, show, total
from engine.errors import Field, UnreadableError, located, quote
from engine.house import HouseRules
from engine.input_limits import MAX_NAME_LENGTH, MAX_POT_ROWS
from engine.pots.builder import (
    Award,
    Pot,
    Refund,
    Stake,
    award_pots,
    best_of,
    build_pots,
    unmatched,
    winnings,
)


class Row(NamedTuple):
    name: str
    put_in: Chips  # in the whole hand, or in this round if there are earlier pots
    folded: bool = False
    rank: int | None = None
    cards: Cards = ()
    dead: Chips = ZERO
    line: int = 0  # where the user typed it
    mucked: bool = False

    @property
    def place(self) -> str:
        return f"row {self.line} ({self.name[:40]})"


class EarlierPot(NamedTuple):
    amount: Chips
    eligible: frozenset[int]


@dataclass(frozen=True)
class PotProblem:
    rows: tuple[Row, ...]  # clockwise
    earlier: tuple[EarlierPot, ...] = ()
    board: Cards = ()
    dead: Chips = ZERO  # from nobody in particular
    rake: Chips = ZERO
    button: int = -1
    house: HouseRules = field(default_factory=HouseRules)
    rake_by_pot: tuple[Chips, ...] = ()

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.rows]

    @property
    def live(self) -> list[int]:
        return [seat for seat, row in enumerate(self.rows) if not row.folded]

    @property
    def dead_money(self) -> Chips:
        return self.dead + total(row.dead for row in self.rows)

    @property
    def chips_in(self) -> Chips:
        earlier = total(pot.amount for pot in self.earlier)
        return total(row.put_in for row in self.rows) + self.dead_money + earlier

    def labelled_amounts(self) -> Iterator[tuple[str, Field, Chips]]:
        for row in self.rows:
            yield f"In {row.place}, the amount", Field("put_in", row.line), row.put_in
            yield f"In {row.place}, the dead money", Field("dead", row.line), row.dead
        for number, pot in enumerate(self.earlier, 1):
            yield f"In earlier pot {number}, the amount", Field("pot", number), pot.amount
        yield "The dead money", Field("dead"), self.dead
        for rake in (self.rake, *self.rake_by_pot):
            yield "The rake", Field("rake"), rake

    def with_chip(self, chip: Chips | None) -> "PotProblem":
        """With this smallest chip, or with the usual one for its amounts."""
        if chip is None:
            chip = default_chip(amount for *_, amount in self.labelled_amounts())
        return replace(self, house=replace(self.house, chip=chip))


@dataclass(frozen=True)
class Solution:
    problem: PotProblem
    refund: Refund | None
    stakes: tuple[Stake, ...]  # after the refund
    pots: tuple[Pot, ...]
    hands: Mapping[int, RankedHand]
    places: Mapping[int, int]
    awards: tuple[Award, ...]  # only for the pots whose winners are known

    @property
    def undecided(self) -> list[int]:
        decided = {award.pot for award in self.awards}
        return [index for index in range(len(self.pots)) if index not in decided]

    @property
    def returned(self) -> list[Chips]:
        return [
            row.put_in - stake.amount
            for row, stake in zip(self.problem.rows, self.stakes, strict=True)
        ]

    @property
    def won(self) -> tuple[Chips, ...]:
        return winnings(self.awards, len(self.stakes))

    @property
    def pushes(self) -> list[Chips]:
        """Everything the dealer pushes to each player, refund included."""
        return [back + won for back, won in zip(self.returned, self.won, strict=True)]

    @property
    def net(self) -> list[Chips]:
        rows = zip(self.problem.rows, self.pushes, strict=True)
        return [pushed - row.put_in - row.dead for row, pushed in rows]


def solve(problem: PotProblem) -> Solution:
    _check(problem)
    stakes = [Stake(row.put_in, row.folded) for row in problem.rows]
    if refund := unmatched([stake.amount for stake in stakes]):
        stakes[refund.seat] = Stake(refund.matched)
    pots = pots_from(problem, stakes)
    if not pots:
        raise UnreadableError("there is no pot: at least two players must put chips in")
    hands = _hands(problem)
    ranks = {s: rank for s in problem.live if (rank := problem.rows[s].rank) is not None}
    order = places(hands) if hands else ranks
    if hands and ranks and places_of(ranks) != places_of({s: order.get(s, 0) for s in ranks}):
        raise UnreadableError("the ranks and the cards disagree: give one or the other")
    solution = Solution(problem, refund, tuple(stakes), pots, hands, order, ())
    return replace(solution, awards=awards_for(solution, pots, order))


def places_of(ranks: Mapping[int, int]) -> dict[int, int]:
    """The same order, numbered 1, 2, 3 without gaps."""
    distinct = sorted(set(ranks.values()))
    return {seat: distinct.index(rank) + 1 for seat, rank in ranks.items()}


def pots_from(problem: PotProblem, stakes: Sequence[Stake]) -> tuple[Pot, ...]:
    if not problem.earlier:
        return build_pots(stakes, problem.dead_money)
    nothing = (ZERO,) * len(stakes)
    carried = [
        Pot(
            nothing,
            ZERO,
            tuple(s for s in problem.live if s in pot.eligible),
            ZERO,
            ZERO,
            pot.amount,
        )
        for pot in problem.earlier
    ]
    carried[0] = carried[0]._replace(dead=problem.dead_money)
    pots: list[Pot] = []
    for pot in (*carried, *build_pots(stakes)):
        # A pot stays open until an all-in changes who can win it.
        if pots and pots[-1].eligible == pot.eligible:
            older = pots.pop()
            pot = pot._replace(dead=older.dead, carried=older.carried + pot.carried)
        pots.append(pot)
    return tuple(pots)


def awards_for(
    solution: Solution, pots: Sequence[Pot], order: Mapping[int, int]
) -> tuple[Award, ...]:
    problem = solution.problem
    button = problem.button % len(problem.rows)
    winners = [
        sorted(_winners(solution, pot, order), key=lambda seat: (seat <= button, seat))
        for pot in pots
    ]
    return award_pots(pots, winners, problem.house, problem.rake, problem.rake_by_pot)


def with_best_hand(solution: Solution, seat: int) -> Solution:
    """The same pots if this player had the best hand, and the others kept their order."""
    order = {**solution.places, seat: 0}
    return replace(solution, places=order, awards=awards_for(solution, solution.pots, order))


def _winners(solution: Solution, pot: Pot, order: Mapping[int, int]) -> tuple[int, ...]:
    """Nobody, while a player with no rank or cards yet could still have the best hand."""
    rows = solution.problem.rows
    claiming = [s for s in pot.eligible if not rows[s].mucked or s in order] or list(pot.eligible)
    best = best_of(claiming, order)
    if len(claiming) == 1 or not best or all(seat in order for seat in claiming):
        return best
    place = order[best[0]]
    # Ranks may be given from the top and stop early, but cards say nothing about hidden cards.
    nobody_better = sum(other < place for other in order.values()) >= place - 1
    return best if nobody_better and (not solution.hands or place == 0) else ()


def _hands(problem: PotProblem) -> dict[int, RankedHand]:
    rows = {seat: row for seat, row in enumerate(problem.rows) if row.cards}
    if not rows:
        return {}
    game = check_deal({row.place: row.cards for row in rows.values()}, problem.board, [5])
    return {
        s: best_hand(game, row.cards, problem.board) for s, row in rows.items() if not row.folded
    }


def check_row_count(count: int) -> None:
    if not 2 <= count <= MAX_POT_ROWS:
        raise UnreadableError(f"a pot table has 2 to {MAX_POT_ROWS} players, not {count}")


def _check(problem: PotProblem) -> None:
    rows = problem.rows
    check_row_count(len(rows))
    for seat, row in enumerate(rows):
        with located(row.place, Field("name", row.line)):
            if len(row.name) > MAX_NAME_LENGTH:
                raise UnreadableError(f"a name may have up to {MAX_NAME_LENGTH} characters")
            if twin := next(
                (r for r in rows[:seat] if r.name.casefold() == row.name.casefold()), None
            ):
                raise UnreadableError(
                    f"the name {quote(row.name)} is already used in row {twin.line}"
                )
    with located(field=Field("chip")):
        check_chip(problem.house.chip)
    for what, at_fault, amount in problem.labelled_amounts():
        with located(field=at_fault):
            check_makeable(what, amount, problem.house.chip)
    if not problem.live:
        raise UnreadableError(
            f"everyone has folded (rows {rows[0].line} to {rows[-1].line}), "
            "but the last player left never folds"
        )
    most = max(rows[seat].put_in for seat in problem.live)
    for row in rows:
        with located(row.place, Field("put_in", row.line)):
            if row.put_in > most:
                raise UnreadableError(
                    f"a player who folded cannot have put in more ({show(row.put_in)}) "
                    f"than anyone still in ({show(most)})"
                )
    _check_earlier(problem)


def _check_earlier(problem: PotProblem) -> None:
    could_win = set(problem.live)
    for number, pot in enumerate(problem.earlier, 1):
        with located(f"earlier pot {number}"):
            can_win = pot.eligible & set(problem.live)
            if not can_win:
                raise UnreadableError("nobody who is still in can win it")
            if stray := can_win - could_win:
                name = problem.rows[min(stray)].name
                raise UnreadableError(f"{name} cannot be in it without being in the pot before it")
            for seat in sorted(could_win - can_win):
                name = problem.rows[seat].name
                if number == 1:
                    raise UnreadableError(f"{name} has not folded, so can win the main pot")
                if problem.rows[seat].put_in:
                    raise UnreadableError(f"{name} still had chips to bet, so must be in it")
            could_win = set(can_win)
