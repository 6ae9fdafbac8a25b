from portside.games.record import steps


class Line:
    """A turn that has been played from a state."""

    def __init__(self, game, state, seat, actions):
        self.start = state
        self.seat = seat
        self.steps = list(steps(game, state, 5, [f"{seat.name} {a}" for a in actions]))
        self.actions = [step.action for step in self.steps]
        self.state = self.steps[-1].state
