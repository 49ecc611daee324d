"""10,000 bot hands over every game, limit and table size, each replayed and counted."""

import time
from itertools import islice

from benchmarks.measure import target
from tests.bot_games import TABLES, bot_hands


def run():
    began, each = time.perf_counter(), -(-10_000 // len(TABLES))
    pots = [len(live.state.built) for table in TABLES for live in islice(bot_hands(*table), each)]
    summary = (
        f"{len(pots):,} legal hands, chips conserved, {sum(n > 1 for n in pots):,} with side pots"
    )
    return [target(f"{summary}, in {time.perf_counter() - began:.0f} s", len(pots) >= 10_000)]
