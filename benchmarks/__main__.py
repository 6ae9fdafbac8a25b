"""`make bench`: every benchmark of speed, or those named."""

import inspect

import click
import uvloop

from benchmarks import (
    archive,
    commands,
    current,
    load,
    moves,
    pairing,
    pictures,
    review_waits,
    steps,
    talk,
    waits,
)


async def boards():
    """Drawing and encoding, beside the peer."""
    pictures.main()


BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        boards,
        waits.moves,
        steps.steps,
        waits.turns,
        waits.against_computers,
        talk.lines,
        talk.chatter,
        talk.crowded,
        moves.autocomplete,
        moves.long_game,
        commands.commands,
        commands.terminal,
        review_waits.review,
        archive.archive,
        archive.upgrade,
        load.computers,
        load.backlog,
        load.busy,
        current.current,
        load.budget,
        pairing.pairing,
        pairing.opening,
        load.steady,
    )
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names):
    """Run the benchmarks NAMES, or all of them, which takes about 40 minutes."""
    for name in names or BENCHMARKS:
        click.secho(f"\n{name}: {inspect.getdoc(BENCHMARKS[name])}", bold=True)
        uvloop.run(BENCHMARKS[name]())  # uvloop leaves more of the processor to the bot.


main()
