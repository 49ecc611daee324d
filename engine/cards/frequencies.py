"""How many of the 2,598,960 sets of five cards make each kind of hand."""

from collections import Counter
from functools import cache
from math import comb, prod

from engine.cards.deck import SUIT_SYMBOLS
from engine.cards.ranking import Category, five_card_classes, strength_of_ranks


@cache
def five_card_counts() -> dict[Category, int]:
    suits = len(SUIT_SYMBOLS)
    counts: Counter[Category] = Counter()
    for ranks, flush in five_card_classes():
        ways = prod(comb(suits, copies) for copies in Counter(ranks).values())
        flushes = suits if len(set(ranks)) == 5 else 0
        counts[strength_of_ranks(ranks, flush)[0]] += flushes if flush else ways - flushes
    return dict(counts)
