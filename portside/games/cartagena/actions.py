from dataclasses import dataclass

from portside.games.cartagena.cards import Symbol
from portside.games.record_words import named


@dataclass(frozen=True, slots=True)
class Forward:
    space: int
    symbol: Symbol

    def __str__(self) -> str:
        return f"forward {self.space} {self.symbol}"


@dataclass(frozen=True, slots=True)
class Back:
    space: int

    def __str__(self) -> str:
        return f"back {self.space}"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


Action = Forward | Back | End


def read(text: str) -> Action:
    match text.lower().split():
        case ["forward", space, symbol]:
            return Forward(int(space), named(Symbol, symbol))
        case ["back", space]:
            return Back(int(space))
        case ["end"]:
            return End()
    raise ValueError(text)
