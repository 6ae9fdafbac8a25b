"""Reading one language's own files, without the English that stands in for what they lack."""

import re
from functools import cache

from fluent.syntax import ast, parse

from bot.i18n.catalogue import ENGLISH, HOME, LANGUAGES, Words, language
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.terms import Rent
from portside.games.seats import Seat

TRANSLATIONS = [code for code in LANGUAGES if code != ENGLISH]

# Large values for the variables that stand in labels. Any other variable is a number.
SAMPLES = {
    "ship": Ship.D3,
    "ships": Ship.D3,
    "target": Ship.D3,
    "rent": Rent(100, percent=True),
    "tenant": Seat.D,
}


@cache
def entries(code):
    """Each entry of a language, with the name of its file."""
    return [
        (path.name, entry)
        for path in sorted((HOME / code).glob("*.ftl"))
        for entry in parse(path.read_text(encoding="utf-8")).body
    ]


@cache
def patterns(code):
    """By key, as `Words` takes it: `message` or `message.attribute`."""
    found = {}
    for _, entry in entries(code):
        if isinstance(entry, ast.Message):
            if entry.value:
                found[entry.id.name] = entry.value
            found |= {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
    return found


def nodes(node, kind):
    if isinstance(node, kind):
        yield node
    if isinstance(node, ast.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from nodes(child, kind)


def given_name(reference):
    """Each language may join a list in its own way."""
    return re.sub(r"_(and|or)$", "", reference.id.name)


def variables(pattern):
    return {given_name(reference) for reference in nodes(pattern, ast.VariableReference)}


def shown_variables(pattern):
    """Those whose values are printed, and not only used to choose a wording."""
    inside = (placeable.expression for placeable in nodes(pattern, ast.Placeable))
    return {given_name(node) for node in inside if isinstance(node, ast.VariableReference)}


def prose(pattern):
    """The text of every variant, without the variables."""
    return " ".join(text.value for text in nodes(pattern, ast.TextElement))


def wordings(code, key):
    """The message filled in, once for each variant that it can choose."""
    pattern = patterns(code)[key]
    say = Words(language(code))
    references = nodes(pattern, ast.VariableReference)
    values = {each.id.name: SAMPLES.get(given_name(each), 100) for each in references}
    yield say(key, **values)
    for select in nodes(pattern, ast.SelectExpression):
        for variant in select.variants:
            is_name = isinstance(variant.key, ast.Identifier)
            choice = variant.key.name if is_name else int(variant.key.value)
            yield say(key, **values | {select.selector.id.name: 1 if choice == "one" else choice})
