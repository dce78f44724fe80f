"""The six CEFR levels."""

from enum import StrEnum

from engine.errors import TutorError


class Level(StrEnum):
    """Levels compare in CEFR order, because their names sort that way."""

    A1 = "A1"
    A2 = "A2"
    B1 = "B1"
    B2 = "B2"
    C1 = "C1"
    C2 = "C2"

    @property
    def rank(self) -> int:
        """0 for A1 up to 5 for C2."""
        return LEVELS.index(self)

    @classmethod
    def nearest(cls, rank: float) -> "Level":
        return LEVELS[min(max(int(rank + 0.5), 0), len(LEVELS) - 1)]

    def shifted(self, steps: int) -> "Level":
        """The level so many steps up or down, stopping at A1 and C2."""
        return Level.nearest(self.rank + steps)

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        """People also write "b1" and "B1+"."""
        return cls.__members__.get(str(value).strip().upper().rstrip("+ "))


LEVELS = tuple(Level)


def read_level(written: object) -> Level:
    try:
        return Level(str(written))
    except ValueError:
        raise TutorError(f"“{written}” is not a level. Write A1, A2, B1, B2, C1 or C2.") from None
