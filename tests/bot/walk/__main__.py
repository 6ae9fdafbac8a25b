"""Long walks, for `make soak`."""

import asyncio
import tempfile
import traceback
from collections import Counter
from pathlib import Path

import click

from tests.bot.walk.walk import walk


@click.command(context_settings={"show_default": True})
@click.argument("seeds", nargs=-1)
@click.option("--steps", type=click.IntRange(1), default=1500, help="In each walk.")
def main(seeds, steps):
    """Use the bot at random, and fail if it breaks a promise or logs an error.

    There is a walk for each seed, which is any word. The default is 1 to 10.
    """
    seeds = seeds or [str(number) for number in range(1, 11)]
    reports = []
    for each in seeds:
        with tempfile.TemporaryDirectory() as folder:
            try:
                reports.append(asyncio.run(walk(each, steps, Path(folder))))
            except Exception as error:
                traceback.print_exc()
                click.echo(f"Seed {each} failed: {error}")
            else:
                click.echo(f"Seed {each} found nothing in {reports[-1].steps} steps.")
    if reports:
        _print(reports)
    click.echo(f"{len(seeds) - len(reports)} of {len(seeds)} walks failed.")
    raise SystemExit(len(reports) < len(seeds))


def _print(reports):
    endings = sum((report.endings for report in reports), Counter())
    told = ", ".join(f"{count} {ending}" for ending, count in endings.most_common())
    click.echo(f"{sum(report.started for report in reports)} games started. Endings: {told}.")
    unreached = set.intersection(*(report.unreached for report in reports))
    click.echo(f"Never reached: {', '.join(sorted(unreached)) or 'nothing'}.")


if __name__ == "__main__":
    main()
