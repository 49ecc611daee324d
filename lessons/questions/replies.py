"""A reply that comes from outside: whether it fits its question, and the name of its mistake."""

from collections.abc import Sequence

from engine.chips import Chips, plain
from engine.errors import UnreadableError
from engine.formats.numbers import read_number
from engine.rulebook import Rule
from lessons.questions.question import Question, Reply, Task

_BY_RULE = {
    **dict.fromkeys((Rule.ORDER, Rule.HEADS_UP, Rule.STRADDLE), "Lost the order of play"),
    **dict.fromkeys((Rule.ROUND_END, Rule.LAST_HAND, Rule.RUN_OUT), "Misjudged the round's end"),
    **dict.fromkeys((Rule.BUTTON, Rule.BLINDS), "Miscounted from the button"),
    **dict.fromkeys((Rule.REOPENING, Rule.HALF_BET), "Misjudged who may raise"),
    Rule.OPTION: "Forgot the big blind's option",
    Rule.CAP: "Forgot the cap",
    Rule.NOBODY_TO_RAISE: "Raised with nobody left to raise",
    Rule.ALL_IN: "Raised without the chips",
    Rule.CHECK: "Misjudged what is owed",
    Rule.BEST_FIVE: "Misread the hands",
    Rule.TIE_BREAK: "Misjudged two hands of one kind",
    Rule.LOW_ACE: "Misread the low ace",
    Rule.LOW_HAND: "Misread the low",
    Rule.OMAHA: "Forgot two plus three",
    Rule.POTS: "Cut the pots in the wrong place",
    Rule.EACH_POT: "Gave the pot to the wrong player",
    Rule.SHOW_ORDER: "Mistook who shows first",
    Rule.SHOW_ALL: "Showed only one card",
    Rule.OUT_OF_TURN: "Mistook whose turn it is",
    Rule.ONE_CHIP: "Took a silent chip for a raise",
    Rule.SEVERAL_CHIPS: "Misjudged whether every chip was needed",
    Rule.HALF_RULE: "Misapplied the half rule",
    Rule.TOO_LITTLE: "Misjudged a short call",
    **dict.fromkeys((Rule.WORDS_FIRST, Rule.SAID_RAISE, Rule.WRONG_WORD), "Misread the words"),
    Rule.DEAD_BUTTON: "Let someone skip the big blind",
    Rule.STRING_BET: "Allowed a string bet",
}


def read_reply(question: Question, parts: Sequence[str]) -> Reply:
    ids = {choice.id for choice in question.choices}
    if question.fields:
        if len(parts) == len(question.fields) * max(1, len(question.piles)):
            return tuple(plain(read_number(part)) for part in parts)
    elif question.sizing and list(parts[:1]) == [question.sizing.choice]:
        if len(parts) == 2:
            return parts[0], plain(read_number(parts[1]))
    elif len(set(parts)) == len(parts) == question.choices_needed and set(parts) <= ids:
        return tuple(sorted(parts) if question.task is Task.PICK else parts)
    raise UnreadableError("that answer does not fit the question")


def mistake_in(question: Question, wrong: Reply) -> str:
    if name := question.mistakes.get(wrong):
        return name
    amounts = question.amounts_in(wrong)
    if question.chip and any(amount % question.chip for amount in amounts):
        return "Cut a chip"
    if len(amounts) == 1:
        return "Too much" if amounts[0] > Chips(question.right[-1]) else "Too little"
    if question.task is Task.MOVE:
        return "Made another move"
    return (
        "Other amounts"
        if question.task is Task.TYPE
        else _BY_RULE.get(question.rule, "Another answer")
    )
