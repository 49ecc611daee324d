"""The fields of a PHH hand, to and from a HandHistory. Our own fields start with an underscore."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from engine.cards.games import Game
from engine.chips import CENT, ZERO, Chips, default_chip, plain, total
from engine.errors import IllegalError, PokerError, UnreadableError, located, quote
from engine.formats.fields import Fields, amount, of_type
from engine.formats.phh_actions import read_amount, read_entry, read_seat, write_entry
from engine.house import SWITCHES, HouseRules, switched
from engine.input_limits import MAX_ACTIONS, MAX_AMOUNT
from engine.play.actions import Wager
from engine.play.history import Entry, HandHistory, Refusal
from engine.play.table import Limit, Post, PostKind, Table, blind_seats, check_player_count
from engine.rulebook import Rule

VERSION = 1

_VARIANTS = {
    "NT": (Game.HOLDEM, Limit.NO_LIMIT),
    "FT": (Game.HOLDEM, Limit.FIXED_LIMIT),
    "PO": (Game.OMAHA, Limit.POT_LIMIT),
}
_OTHER_GAMES = {
    "NS": "no-limit short-deck Hold'em",
    "FO/8": "fixed-limit Omaha high-low",
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud high-low",
    "FR": "razz",
    "N2L1D": "deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi",
}


def read_hand(fields: Fields) -> HandHistory:
    if fields.get("_version", VERSION) > VERSION:
        raise UnreadableError("this file was saved by a newer Poker Steps: update to open it")
    game, limit = _variant(fields)
    stacks = fields.amounts("starting_stacks", stacks=True)
    check_player_count(len(stacks))
    entries, unreadable = _entries(fields)
    posts = _posts(fields, len(stacks))
    fixed = limit is Limit.FIXED_LIMIT
    min_bet = fields.amount("small_bet" if fixed else "min_bet")
    big_bet = fields.amount("big_bet") if fixed else ZERO
    rake = fields.amount("_rake") if "_rake" in fields else ZERO
    chip = assumed_chip([*stacks, min_bet, big_bet, rake], posts, entries)
    table = Table(
        _names(fields, len(stacks)),
        tuple(stacks),
        posts,
        min_bet,
        big_bet,
        game,
        limit,
        _house(fields, chip),
        rake,
        fields.get("_folds_absent", False),
    )
    return HandHistory(table, entries, _recorded_stacks(fields, len(stacks)), unreadable=unreadable)


def _recorded_stacks(fields: Fields, players: int) -> tuple[Chips, ...] | None:
    """A record may split a pot in thirds. It is only compared, so round it rather than refuse."""
    key = "finishing_stacks"
    if key not in fields:
        return None
    rounded = [
        item.quantize(CENT)
        if isinstance(item, Decimal) and item.is_finite() and item.copy_abs() <= MAX_AMOUNT
        else item
        for item in of_type(fields.required(key), list, key)
    ]
    return tuple(Fields({key: rounded}).amounts(key, players, stacks=True))


def assumed_chip(
    amounts: Sequence[Chips], posts: Sequence[Post], entries: Sequence[Entry]
) -> Chips:
    wagers = [entry.action.total for entry in entries if isinstance(entry.action, Wager)]
    return default_chip([*amounts, *(post.amount for post in posts), *wagers])


def _variant(fields: Fields) -> tuple[Game, Limit]:
    code = of_type(fields.required("variant"), str, "variant").strip().upper()
    if code not in _VARIANTS:
        what = f"is {_OTHER_GAMES[code]}" if code in _OTHER_GAMES else "is not a game we know"
        raise UnreadableError(
            f"the variant {quote(code)} {what}. Poker Steps plays Hold'em (NT, FT) and Omaha (PO)"
        )
    game, limit = _VARIANTS[code]
    word = fields.get("_limit", limit.value)
    if word not in list(Limit):
        raise UnreadableError(f"“_limit” cannot be {quote(word)}: use {' or '.join(Limit)}")
    return game, Limit(word)


def _names(fields: Fields, count: int) -> tuple[str, ...]:
    names = fields.texts("players") if "players" in fields else [""] * count
    if len(names) != count:
        raise UnreadableError(f"“players” has {len(names)} names for {count} starting stacks")
    return tuple(name if name.strip() else f"Player {n}" for n, name in enumerate(names, 1))


def _entries(fields: Fields) -> tuple[tuple[Entry, ...], Refusal | None]:
    count = len(of_type(fields.required("actions"), list, "actions"))
    if count > MAX_ACTIONS:
        raise UnreadableError(f"the hand has {count:,} actions, over the limit of {MAX_ACTIONS:,}")
    entries: list[Entry] = []
    for line in fields.texts("actions"):
        try:
            entries.append(read_entry(line))
        except PokerError as error:
            return tuple(entries), Refusal(error, len(entries) + 1, line)
    return tuple(entries), None


def _house(fields: Fields, chip: Chips) -> HouseRules:
    words: dict[str, object] = dict(fields.get("_house", {}))
    if "chip" in words:
        chip = amount(words.pop("chip"), "_house.chip")
    house = HouseRules(chip, short_ante_wins_all=not fields.get("ante_trimming_status", False))
    if not words:
        return house
    with located("“_house”"):
        return switched(house, {name: _word(name, word) for name, word in words.items()})


def _word(name: str, word: object) -> str:
    return str(word) if word in (3, 4) else of_type(word, str, name)


def _posts(fields: Fields, players: int) -> tuple[Post, ...]:
    if "_posts" in fields:
        with located("“_posts”"):
            return tuple(_listed_post(text, players) for text in fields.texts("_posts"))
    return _posts_from_lists(
        fields.amounts("antes", players), fields.amounts("blinds_or_straddles", players)
    )


def _listed_post(text: str, players: int) -> Post:
    kinds = {kind.value: kind for kind in PostKind}
    match text.split():
        case [player, kind, size] if kind in kinds and read_seat(player) < players:
            return Post(read_seat(player), kinds[kind], read_amount(size))
    raise UnreadableError(f"{quote(text)} is not a forced bet: write it like p2 big_blind 20")


def _in_seat_order(amounts: list[Chips]) -> list[Chips]:
    """PHH lists heads-up antes and blinds in reverse."""
    return amounts[::-1] if len(amounts) == 2 else amounts


def _posts_from_lists(antes: list[Chips], blinds: list[Chips]) -> tuple[Post, ...]:
    antes, blinds = _in_seat_order(antes), _in_seat_order(blinds)
    small, big = blind_seats(len(blinds))
    if not blinds[big]:
        posted = [seat for seat, size in enumerate(blinds) if size]
        big = next((seat for seat in posted if seat != small), small)
    if blinds[small] > blinds[big]:
        raise IllegalError(
            f"In “blinds_or_straddles”, the small blind of {plain(blinds[small])} is larger than "
            f"the big blind of {plain(blinds[big])}.",
            Rule.BLINDS,
        )
    one_ante = total(antes) == antes[big]
    ante_kind = PostKind.BIG_BLIND_ANTE if one_ante else PostKind.ANTE
    posts = [Post(seat, ante_kind, size) for seat, size in enumerate(antes) if size]
    for seat, size in enumerate(blinds):
        if seat in (small, big):
            kind = PostKind.BIG_BLIND if seat == big else PostKind.SMALL_BLIND
        elif size == blinds[big]:
            kind = PostKind.NEWCOMER
        else:
            kind = PostKind.STRADDLE if size > blinds[big] else PostKind.DEAD_BLIND
        if size:
            posts.append(Post(seat, kind, size))
    return tuple(posts)


def write_hand(hand: HandHistory) -> dict[str, object]:
    """The fields that `read_hand` turns back into this hand."""
    table = hand.table
    code = next(
        (code for code, pair in _VARIANTS.items() if pair == (table.game, table.limit)),
        "PO" if table.game is Game.OMAHA else "NT",
    )
    fields: dict[str, object] = {"_version": VERSION, "variant": code}
    if _VARIANTS[code][1] is not table.limit:
        fields["_limit"] = table.limit.value
    fields["ante_trimming_status"] = not table.house.short_ante_wins_all
    fields |= _post_fields(table)
    if table.limit is Limit.FIXED_LIMIT:
        fields |= {"small_bet": table.min_bet, "big_bet": table.big_bet}
    else:
        fields["min_bet"] = table.min_bet
    fields |= {"starting_stacks": table.stacks, "players": table.names}
    fields["actions"] = [write_entry(entry) for entry in hand.entries]
    optional = {
        "finishing_stacks": hand.recorded_stacks,
        "_rake": table.rake,
        "_folds_absent": table.folds_absent,
        "_house": _house_fields(hand),
    }
    return fields | {key: value for key, value in optional.items() if value}


def _post_fields(table: Table) -> dict[str, object]:
    def sizes(*, live: bool) -> list[Chips]:
        posts = [post for post in table.posts if post.kind.live is live]
        return _in_seat_order([total(p.amount for p in posts if p.seat == s) for s in table.seats])

    antes, blinds = sizes(live=False), sizes(live=True)
    fields: dict[str, object] = {"antes": antes, "blinds_or_straddles": blinds}
    try:
        faithful = set(_posts_from_lists(antes, blinds)) == set(table.posts)
    except PokerError:
        faithful = False
    if not faithful:
        listed = (f"p{p.seat + 1} {p.kind} {plain(p.amount)}" for p in table.posts)
        fields["_posts"] = list(listed)
    return fields


def _house_fields(hand: HandHistory) -> dict[str, object]:
    table, house = hand.table, hand.table.house
    usual = replace(HouseRules(), short_ante_wins_all=house.short_ante_wins_all)
    fields: dict[str, object] = {
        name: switch.word(house)
        for name, switch in SWITCHES.items()
        if switch.word(house) != switch.word(usual)
    }
    amounts = [*table.stacks, table.min_bet, table.big_bet, table.rake]
    if house.chip != assumed_chip(amounts, table.posts, hand.entries):
        fields["chip"] = house.chip
    return fields
