"""How well haggling is read: `python -m benchmarks.reading [FILE...]`."""

from collections import Counter

import click

from tests.bot.games.lashtan.reader.labelled import LINES, Outcome, load, outcome

TAPS = (Outcome.AT_ONCE, Outcome.FIRST_BUTTON, Outcome.OTHER_BUTTON)


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False))
@click.option("--show", multiple=True, type=click.Choice(Outcome, case_sensitive=False))
def main(files, show):
    """Score FILES of labelled lines, or the tests' own. --show lists the lines with an outcome."""
    rows = [row for path in files or [LINES] for row in load(path)]
    for overheard in (False, True):
        click.secho("Overheard" if overheard else "Said as replies", bold=True)
        results = [(row, outcome(row, overheard)) for row in rows]
        for code in [*sorted({row["language"] for row in rows}), "all"]:
            chosen = [result for result in results if code in ("all", result[0]["language"])]
            click.echo(f"  {code:4}{summary(chosen)}")
        for row, found in results:
            if found in show and not is_expected(row, found, overheard):
                click.echo(f"    {found}: {row['situation']}, {row['meant']}: {row['line']}")


def summary(results):
    acts = Counter(found for row, found in results if row["meant"] != "none")
    talk = Counter(found for row, found in results if row["meant"] == "none")
    return (
        f"{acts[Outcome.WRONG] + talk[Outcome.WRONG]} wrong acts. Of {acts.total()} meant to act: "
        f"{acts[Outcome.AT_ONCE]} at once, {acts[Outcome.FIRST_BUTTON]} by the first button, "
        f"{sum(acts[each] for each in TAPS)} within one tap, {acts[Outcome.LEFT_ALONE]} silences. "
        f"Of {talk.total()} of talk: {talk[Outcome.ASKED]} bring buttons."
    )


def is_expected(row, found, overheard):
    return row["meant"] == "none" and found == (Outcome.LEFT_ALONE if overheard else Outcome.ASKED)


main()
