"""`/review`, its pages, and playing on from a position."""

import time
from contextlib import aclosing, suppress

from bot.commands.opening import open_table
from bot.commands.trial_moves import continued
from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.messages.message import Message
from bot.messages.review import costly_turn, step_through
from bot.messages.review.overview import overview
from bot.messages.review.reviewed import Reviewed
from portside.coach.review import Review, turns
from portside.games.refusals import Refusal
from portside.games.seats import SEATS
from portside.opponents.opponent import Level
from portside.tables import lobby, who_played
from portside.tables.players import Player
from portside.tables.refusals import NoTable, NotSeated, Stale
from portside.tables.setup import Pace, Setup
from portside.tables.table import Table

routes = Routes()

PROGRESS_SECONDS = 3


class NothingToReview(Refusal):
    pass


@routes.command("review", in_dms=True)
@routes.control("review")
async def review(context: Context, table_id: int | None = None, seat: int | None = None, /) -> None:
    table = await (_latest(context) if table_id is None else _finished(context, table_id))
    chosen, _ = submitted(context.interaction)
    if seat is None:
        seat = int(chosen) if chosen else who_played.seat_of(table, context.person.id) or 0
    if stored := await context.services.coach.stored(table.id):
        await context.reply.show(overview(await _with_turns(context, table, seat, stored)))
    else:
        await _make(context, table, seat)


@routes.control("slip")
async def slip(context: Context, table_id: int, seat: int, number: int) -> None:
    if reviewed := await _reviewed(context, table_id, seat):
        await context.reply.show(costly_turn.what_went_wrong(reviewed, number))


@routes.control("find")
async def find(context: Context, table_id: int, seat: int, number: int) -> None:
    if reviewed := await _reviewed(context, table_id, seat):
        attempt = costly_turn.first_wrong_choice(reviewed, number)
        await context.reply.show(costly_turn.challenge(reviewed, number, attempt))


@routes.control("retry")
async def retry(
    context: Context, table_id: int, seat: int, number: int, path: str, slot: int, meaning: str
) -> None:
    if not (reviewed := await _reviewed(context, table_id, seat)):
        return
    so_far = reviewed.before(number).following(path)
    if (attempt := await continued(context, so_far, meaning)) is None:
        return
    if attempt.is_over:
        verdict = await context.services.coach.judge(attempt.presenter.game, attempt.turn)
        await context.reply.show(costly_turn.marked(reviewed, number, attempt, verdict))
    else:
        await context.reply.show(costly_turn.challenge(reviewed, number, attempt))


@routes.control("better")
async def better(context: Context, table_id: int, seat: int, number: int) -> None:
    if reviewed := await _reviewed(context, table_id, seat):
        await context.reply.show(costly_turn.better(reviewed, number))


# Two buttons on one page may lead to the same turn, and Discord wants their codes to differ.
@routes.control("step")
@routes.control("own-step")
@routes.control("costly-step")
@routes.control("finest")
async def step(context: Context, table_id: int, seat: int, number: int) -> None:
    if reviewed := await _reviewed(context, table_id, seat):
        await context.reply.show(step_through.step(reviewed, number))


@routes.control("play-from")
async def play_from(context: Context, table_id: int, seat: int, actions: int) -> None:
    """Open a table at the position after so many actions, with computers in the other seats."""
    table = await _finished(context, table_id)
    whole = await context.tables.whole_match(table)
    game = whole.game
    person = context.person
    setup = Setup(
        game=game.name,
        options=table.setup.options,
        pace=Pace.UNTIMED,
        level=await _rival(context, table),
        start=game.position(whole.rewound(actions).state),
    )

    def seat_players(new: Table) -> None:
        computer = Player(level=setup.level)
        new.players = tuple(Player(person=person) if s == seat else computer for s in table.seats)
        lobby.begin(new, game)

    await open_table(context, setup, seat_players)


@routes.control("play-out")
async def play_out(context: Context, table_id: int) -> None:
    """Play on from where a resignation left the game. It is practice, as all cards are known."""
    table = await _finished(context, table_id)
    if (seat := who_played.seat_of(table, context.person.id)) is None:
        raise NotSeated
    await play_from(context, table.id, seat, table.played)


async def _rival(context: Context, table: Table) -> Level:
    """The level of the computers that were played against, or else the person's own."""
    if any(player.level for player in table.first_players):
        return table.setup.level
    return await context.services.past_games.matched_level(context.person.id, table.setup.game)


async def _latest(context: Context) -> Table:
    """This channel's game if it is over, and else the last that the person finished."""
    with suppress(NoTable):
        if _can_review(context, table := await context.tables.in_channel(context.channel)):
            return table
    async with aclosing(context.services.past_games.of(context.person.id)) as theirs:
        async for table in theirs:
            if _can_review(context, table):
                return table
    raise NothingToReview


async def _finished(context: Context, table_id: int) -> Table:
    """A review is open in its table's channel, and anywhere to those who played."""
    with suppress(NoTable):
        table = await context.tables.get(table_id)
        allowed = table.channel == context.channel or table.has_sat(context.person.id)
        if allowed and _can_review(context, table):
            return table
    raise Stale


def _can_review(context: Context, table: Table) -> bool:
    """A running game cannot be reviewed, since a review shows every hand and gives advice."""
    return bool(
        table.ending and table.played and table.setup.game in context.services.coach.coaches
    )


async def _with_turns(context: Context, table: Table, seat: int, made: Review) -> Reviewed:
    """Someone who handed their seat on is shown their own turns, and not the newcomer's."""
    whole = await context.tables.whole_match(table)
    played = list(turns(whole.game, whole.base, whole.recent))
    players = who_played.lineup(table)
    for past in table.past_seats(context.person.id):
        players[past.seat] = past.player
    timed_out = await context.tables.timed_out(table)
    table_view = context.table_view(table)
    return Reviewed(table_view, played, made, SEATS[seat], players, timed_out, context.person.id)


async def _reviewed(context: Context, table_id: int, seat: int) -> Reviewed | None:
    """If the stored review is in an older form, it is made again and shown from its first page."""
    table = await _finished(context, table_id)
    if stored := await context.services.coach.stored(table.id):
        return await _with_turns(context, table, seat, stored)
    await _make(context, table, seat)
    return None


async def _make(context: Context, table: Table, seat: int) -> None:
    """A line is shown before any work is done, then the chart, and then the verdicts."""
    reply = context.reply
    await reply.show(Message([context.say("review-coming")]))
    reviewed = await _with_turns(context, table, seat, Review([], [], []))
    growing = context.services.coach.reviewing(table.id, table.match.game, reviewed.turns)
    due = 0.0
    async with aclosing(growing):
        async for made in growing:
            reviewed = reviewed._replace(review=made)
            if time.monotonic() >= due and len(made.verdicts) < len(reviewed.turns):
                await reply.revise(overview(reviewed))
                due = time.monotonic() + PROGRESS_SECONDS
    if not await reply.revise(overview(reviewed)):
        await reply.private(overview(reviewed))
