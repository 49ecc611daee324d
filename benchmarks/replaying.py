"""`replay --json` against PokerKit on the same file, as whole processes."""

import os
import random
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import medians, process, ratio
from engine.formats.phh import write_hand
from engine.formats.toml import dump
from tests.helpers import table
from tests.random_hands import random_hand
from tests.server import POKERSTEPS

POKERKIT = """
import json, sys, warnings, pokerkit
warnings.simplefilter("ignore")
with open(sys.argv[1], "rb") as file:
    for history in pokerkit.HandHistory.load_all(file):
        *_, state = history
        print(json.dumps(state.stacks))
"""


def write_hands(path, count):
    """Equal stacks keep clear of the rules on which the two engines differ."""
    rng = random.Random(1)
    hands = (random_hand(rng, table([2000] * 6)) for _ in range(count))
    text = "".join(f"[{n}]\n{dump(write_hand(hand))}\n" for n, hand in enumerate(hands, 1))
    path.write_text(text, encoding="utf-8")
    return path


def run():
    """REPLAY_FILE names a file of your own to use in place of the random hands."""
    with tempfile.TemporaryDirectory() as folder:
        own = os.environ.get("REPLAY_FILE")
        path = own or write_hands(Path(folder, "hands.phhs"), 1000)
        ours = process(*POKERSTEPS, "replay", path, "--json")
        times = medians([ours, process(sys.executable, "-c", POKERKIT, path)], 15)
    return [ratio(own or "1,000 hands", *times, 0.5)]
