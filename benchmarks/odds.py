"""A♠ K♥ against Q♣ Q♦ over every board, against a plain loop over eval7."""

import subprocess
import sys
from functools import partial

from benchmarks.measure import medians, process, ratio, target
from engine.cards.deck import parse_cards
from engine.cards.games import Game
from engine.odds import showdown as odds
from tests.server import POKERSTEPS, ROOT

EVAL7 = """
import eval7, itertools
a, b = ([eval7.Card(code) for code in hand] for hand in (["As", "Kh"], ["Qc", "Qd"]))
deck = [card for card in eval7.Deck().cards if card not in a + b]
wins = ties = 0
for board in map(list, itertools.combinations(deck, 5)):
    first, second = eval7.evaluate(a + board), eval7.evaluate(b + board)
    wins += first > second
    ties += first == second
assert (wins, ties) == (730541, 5854)
"""

# Each asker has other cards, so that the cache is no help. Linux reports the peak in kB.
CROWD = """
import random, sys
from concurrent.futures import ThreadPoolExecutor
from engine.cards.deck import DECK
from engine.odds.showdown import showdown_odds
from engine.cards.games import Game

def ask(seed):
    cards = random.Random(seed).sample(DECK, 20)
    showdown_odds(Game.HOLDEM, list(zip(cards[::2], cards[1::2])), ())

with ThreadPoolExecutor(30) as pool:
    list(pool.map(ask, range(int(sys.argv[1]))))
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def count_boards(game, *hands):
    odds._odds.cache_clear()
    odds.showdown_odds(game, [parse_cards(hand) for hand in hands], ())


def peak_megabytes(askers):
    command = [sys.executable, "-c", CROWD, str(askers)]
    return int(subprocess.check_output(command, cwd=ROOT)) / 1024


def run():
    heads_up = partial(count_boards, Game.HOLDEM, "AsKh", "QcQd")
    heads_up()
    warm = medians([heads_up, partial(exec, EVAL7, {})], 3)
    ours = process(*POKERSTEPS, "odds", "AsKh", "QcQd", "--json")
    cold = medians([ours, process(sys.executable, "-c", EVAL7)], 3)
    (omaha,) = medians([partial(count_boards, Game.OMAHA, "AsKhQdJc", "9s9h8d7c")], 3)
    one, thirty = peak_megabytes(1), peak_megabytes(30)
    return [
        ratio("warm", *warm, 0.1),
        ratio("cold, whole process", *cold, 0.5),
        target(f"Omaha before the flop, exact: {omaha:.3f} s", omaha < 1),
        target(f"peak memory, ten hands: {one:.0f} MB; 30 at once: {thirty:.0f} MB", thirty < 300),
    ]
