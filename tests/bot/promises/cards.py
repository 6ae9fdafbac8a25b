"""Reading Cartagena's cards out of a message, in any language, in words or in emoji."""

import re
from collections import Counter
from pathlib import Path

import bot.i18n
from portside.games.cartagena.cards import Symbol

NAMES = {f"card_{symbol}": symbol for symbol in Symbol} | {
    name.lower(): Symbol[symbol.upper()]
    for catalogue in Path(bot.i18n.__file__).parent.glob("*/*.ftl")
    for symbol, name in re.findall(r"(?m)^symbol-(\w+) = (.+)$", catalogue.read_text("utf-8"))
}
CARD = rf"\b({'|'.join(NAMES)})\b"
COUNTED = re.compile(rf"(?:(\d+) )?{CARD}(?: ?×(\d+))?")


def is_jamaica(table):
    return table.setup.game == "cartagena" and table.started and not table.match.state.open_hands


def bare(text):
    """In small letters, with emoji as their names, and without marks of direction or emphasis."""
    text = re.sub("[\u200e\u200f\u2066-\u2069*]", "", text).lower()
    return re.sub(r"<:(card_[a-z]+)\w*:\d+>", r" \1", text)


def named(text):
    return tuple(NAMES[name] for name in re.findall(CARD, bare(text)))


def lists(text):
    """How many of each card every sentence names, apart from moves, quotations and brackets."""
    text = re.sub(r"\(.*?\)|“.*?”|«.*?»|`.*?`", "", bare(text))
    for sentence in re.split(r"\n|\. ", text):
        cards = Counter()
        for before, name, after in COUNTED.findall(sentence):
            cards[NAMES[name]] += int(after or before or 1)
        if cards and not re.search("[→←]", sentence):
            yield cards
