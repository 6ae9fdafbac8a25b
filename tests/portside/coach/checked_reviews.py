"""Games among careless players, and the checks that every verdict on them must pass."""

from random import Random

from bot.i18n.catalogue import LANGUAGES, Words, language
from portside.coach.coach import NOTICEABLE
from portside.coach.review import Turn, judged, turns
from portside.games.record import steps
from portside.opponents.opponent import Level
from portside.registry import COACHES, GAMES
from tests.portside.coach.reason_proofs import untrue
from tests.portside.opponents.computer_games import computer, play

CARELESSNESS = 0.15  # This share of a player's actions is drawn by lot.


def careless_game(name, variant, players, seed):
    game = GAMES[name]
    lot = Random(seed)

    def player(level):
        sound = computer(game, level, 0.005, seed)

        def act(view):
            is_careless = lot.random() < CARELESSNESS
            return lot.choice(game.legal_actions(view)) if is_careless else sound(view)

        return act

    seats = [player(lot.choice([Level.TWO, Level.THREE, Level.NORMAL])) for _ in range(players)]
    result = play(game, game.options(variant=variant), str(seed), seats)
    return list(turns(game, result.start, result.steps))


def worded(name, lesson, say):
    """This raises if a sentence is missing, or quotes a fact that it is not given."""
    if lesson.habit:
        say(f"{name}-habit.{lesson.habit}")
    for kind, reason in (("fault", lesson.fault), ("merit", lesson.merit)):
        if reason:
            say(f"{name}-{kind}.{reason.idea}", rival=reason.rival, **reason.facts, **reason.terms)


def checked(name, turn):
    """The turn's verdict, and what is wrong with that verdict."""
    game = GAMES[name]
    coach = COACHES[name]
    verdict = judged(game, coach, turn)
    if verdict.loss < NOTICEABLE:
        return verdict, []
    faults = untrue(game, turn, verdict)
    for code in LANGUAGES:
        worded(name, verdict.lesson, Words(language(code)))
    lines = [f"{turn.seat.name} {action}" for action in verdict.best]
    best = Turn(1, turn.before, tuple(steps(game, turn.before, 5, lines)))
    if [game.mid_turn(step.state) for step in best.steps] != [*[True] * (len(lines) - 1), False]:
        faults.append("the best is not one whole turn")
    if loss := coach.judge(best.choices(game)).loss:
        faults.append(f"the best turn loses {loss}")
    return verdict, faults
