"""A room driven by hand, with a clock that the test moves."""

import itertools
import random

from lessons.classroom import dealing, playing
from lessons.classroom.apply import apply
from lessons.classroom.command import CLOCK, TEACHER, Command
from lessons.classroom.room import Room
from lessons.classroom.slides import slide_at


class Class:
    def __init__(self, *names, seed=1):
        self.room, self.rng, self.now = Room("BCDFG", "hash"), random.Random(seed), 1000.0
        self.present, self.ids = set(names), itertools.count()
        for name in names:
            self.do(name, "join", name=name)

    def command(self, do, values):
        values = {key: str(value) for key, value in values.items()}
        return Command(do, values, self.now, self.rng, f"c{next(self.ids)}", self.present)

    def do(self, who, do, /, **values):
        self.room = apply(self.room, who, self.command(do, values))

    def teach(self, do, /, **values):
        self.do(TEACHER, do, **values)

    def wait(self, seconds):
        self.now += seconds
        self.do(CLOCK, "tick")

    @property
    def slide(self):
        return slide_at(self.room.front.place)

    def go_to(self, part, steps=0):
        self.teach("present", part=part)
        for _ in range(steps):
            self.teach("next")

    def answer(self, who, reply):
        self.do(who, "answer", key=self.slide.key, reply=reply)

    def vote(self, who, reply):
        self.do(who, "vote", key=self.room.front.place.poll, reply=reply)

    def deal(self, seats=3, bots="", clock=0):
        self.teach("start-games", seats=seats, bots=bots, clock=clock)
        self.wait(0)

    @property
    def table(self):
        return self.room.tables["1"]

    @property
    def to_act(self):
        return dealing.to_act(self.table).player

    def play(self, *replies):
        for reply in replies:
            self.do(self.to_act, "move", key=playing.turn_key("1", self.table.hand), reply=reply)
