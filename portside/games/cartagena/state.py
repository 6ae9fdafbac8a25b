from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from portside.games.cartagena.cards import Cards
from portside.games.cartagena.tunnel import BOAT, Crew
from portside.games.record_words import AnyCase
from portside.games.seats import Seat


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    variant: Annotated[Literal["jamaica", "tortuga"], AnyCase] = "jamaica"
    moves_per_turn: int = Field(default=3, ge=1, le=3)


class State(NamedTuple):
    options: Options
    seed: str
    track: Cards  # track[0] is space 1.
    pirates: tuple[Crew, ...]  # Each crew's spaces are in ascending order.
    hands: tuple[Cards, ...]
    row: Cards
    deck: Cards
    discards: Cards = ()
    reshuffles: int = 0
    turn: Seat = Seat.A  # Once the game is over, this is the winner.
    moves_made: int = 0

    @property
    def over(self) -> bool:
        return self.pirates[self.turn][0] == BOAT

    @property
    def open_hands(self) -> bool:
        return self.options.variant == "tortuga"
