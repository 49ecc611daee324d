"""How much a class takes from outside. `docs/hosting.md` lists these."""

import time

MOST_ROOMS = 200
MOST_PAGES_EACH = 4  # open at once, for one member or for the teacher
MOST_STUDENT_BYTES = 2048
MOST_TEACHER_BYTES = 8192
MOST_REQUEST_BYTES = 2**20
HELLO_SECONDS = 10
SILENT_SECONDS = 100  # a hidden tab may speak only once a minute
MESSAGES = (60, 20.0)  # at once, and then each second, for one member or for the teacher
# For one address, which a whole school may share. Whoever is in a class already is never counted.
WRONG_CODES = (120, 1.0)
STARTS = (40, 0.1)


class Allowance:
    """A stock of tries that refills at a steady rate."""

    def __init__(self, most: int, each_second: float) -> None:
        self.most, self.each_second = most, each_second
        self._left, self._at = float(most), time.monotonic()

    @property
    def is_spent(self) -> bool:
        now = time.monotonic()
        self._left = min(self.most, self._left + (now - self._at) * self.each_second)
        self._at = now
        return self._left < 1

    def take(self) -> bool:
        if self.is_spent:
            return False
        self._left -= 1
        return True
