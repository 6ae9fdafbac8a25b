"""What one needs in order to act fits a phone's screen. `pytest -m browser -rP` shows the worst."""

from collections import Counter
from functools import partial

import pytest

from bot.i18n.catalogue import LANGUAGES
from bot.messages import board, conversation
from bot.messages.message import Attachment, Button, Message
from bot.messages.rule_pages import pages
from bot.messages.tutorial import rules_page
from portside.opponents.opponent import Level
from portside.registry import GAMES, KITS
from portside.tables import lobby, play
from portside.tables.players import Person, Player
from portside.tables.setup import Pace, Setup
from tests.bot.club import answers, new_bot, parts
from tests.bot.commands.test_reviews import lose
from tests.bot.demo.one_screen import EMOJI, Shown, ruler

pytestmark = pytest.mark.browser
each_language = pytest.mark.parametrize("language", LANGUAGES)

NAMES = ("Bahareh", "Christopher", "Cem", "Dara", "Emre")
LEAVING = ("solo", "play", "share", "rules", "another", "rematch")  # These lead elsewhere.
THINKING_SECONDS = 0.005
TABLES = [
    ("cartagena", "jamaica", 2, "tr"),
    ("cartagena", "jamaica", 5, "fa"),
    ("cartagena", "jamaica", 2, "en"),
    ("cartagena", "tortuga", 2, "fa"),
    ("cartagena", "tortuga", 2, "tr"),
    ("cartagena", "tortuga", 5, "en"),
    ("lashtan", "advanced", 2, "en"),
    ("lashtan", "advanced", 2, "fa"),
    ("lashtan", "advanced", 4, "tr"),
]


@pytest.fixture
def with_emoji():
    return True


@pytest.fixture
async def services(tmp_path):
    """The bot's services with no Discord, so that a game costs only its engine's time."""
    services = new_bot(tmp_path).services
    await services.open()
    services.emoji = EMOJI
    yield services
    await services.close()


async def share_that_fits(language, messages):
    async with ruler(language) as measure:
        sizes = await measure(messages)
    share = sum(size.fits for size in sizes) / len(sizes)
    print(f"{share:.1%} of {len(sizes)} fit. The worst:")
    for size in sorted(sizes, key=lambda size: (size.fits, -size.pixels))[:3]:
        print(f"  {size}")
    return share


def begin(game, players, table):
    table.players = tuple(Player(person=Person(n + 1, NAMES[n])) for n in range(players))
    lobby.begin(table, GAMES[game], seed=f"one screen {players}")


def good_action(table, seat):
    kit = KITS[table.setup.game]
    view = table.match.view(seat)
    if table.in_auction:
        return kit.bargainer(view, table.match.talk, None, Level.HARD, 0).action
    return kit.opponent(view, Level.HARD, THINKING_SECONDS)


def screens(services, table, seat, action, language):
    """What the mover sees first, and after the step to their move. In an auction, their call."""
    name = f"action {table.played + 1}"
    mine = services.table_view(table, seat, services.words(language), as_text=False)
    if table.in_auction:
        calls = conversation.calls(services.table_view(table, None, mine.say, False), True)
        return [Shown.of(name, call.message, mine.say, private=False) for call in calls[-1:]]
    chosen = mine.presenter.chosen_for(mine.view, action)
    return [needed(name, each) for each in (mine, mine.having_chosen(chosen))]


def needed(name, table_view):
    """A panel from whose turn it is, or from an open hand, which stands just above that."""
    message = board.panel(table_view)
    mention = table_view.mention(table_view.table.people[table_view.seat].id)
    [first] = [number for number, line in enumerate(message.lines) if mention in line]
    if table_view.table.setup.options["variant"] == "tortuga":
        first -= 1
        assert table_view.say.names[table_view.seat] in message.lines[first]
    return Shown.of(name, message, table_view.say, first_line=first)


@pytest.mark.parametrize(("game", "variant", "players", "language"), TABLES)
async def test_a_whole_game(services, game, variant, players, language):
    options = GAMES[game].options(variant=variant).model_dump()
    setup = Setup(game=game, options=options, pace=Pace.LIVE, rated=False)
    table = await services.tables.open(setup, 1, 1, partial(begin, game, players))
    messages = []
    hints = []
    while not table.ending:
        seat = table.awaited_people[0]
        action = good_action(table, seat)
        messages += screens(services, table, seat, action, language)
        if not table.in_auction:
            mine = services.table_view(table, seat, services.words(language), as_text=False)
            hints.append(hint_onwards(mine.hinting(action)))
        person = table.people[seat].id
        move = partial(play.by_person, person=person, intent=lambda view, a=action: [a])
        table = await services.tables.change(table.id, move)
    assert await share_that_fits(language, messages) >= 0.95
    assert await share_that_fits(language, hints) >= 0.9


def hint_onwards(table_view):
    message = board.panel(table_view)
    return Shown.of(f"hint {table_view.table.played + 1}", message, table_view.say, first_line=-2)


@each_language
async def test_every_page_of_the_rules(services, language):
    say = services.words(language)
    book = [
        Shown.of(f"{game} {page + 1}", rules_page(presenter, page, say, False), say)
        for game, presenter in services.presenters.items()
        for page in range(len(pages(presenter, say.naming((), presenter.piece))))
    ]
    assert await share_that_fits(language, book) == 1


async def test_a_wall_of_buttons_or_of_text_does_not_fit(services):
    say = services.words("en")
    picture = Attachment("board.png", "", b"")
    wide = [Button("A label as wide as a phone can show", str(number)) for number in range(7)]
    messages = [
        Message(["Yours"], wide),
        Message(["Line"] * 16, (), picture),
        Message(["Line"] * 14, (), picture),
    ]
    async with ruler("en") as measure:
        sizes = await measure([Shown.of("", message, say) for message in messages])
    assert [size.fits for size in sizes] == [False, False, True]


async def wander(member, result, name, taps):
    """The pages that someone meets who taps the least used button each time."""
    used = Counter()
    found = []
    [page] = answers(result)[-1:]
    for _ in range(taps):
        found.append(await Shown.sent(f"{name} {len(found) + 1}", page))
        usable = (part for part in parts(page, 2) if not part.get("disabled"))
        codes = [part["custom_id"] for part in usable if "custom_id" in part]
        if not (codes := [code for code in codes if not code.startswith(LEAVING)]):
            break
        code = min(reversed(codes), key=used.__getitem__)
        used[code] += 1
        page = [page, *answers(await member.click(page, custom_id=code))][-1]
    return found


@pytest.mark.parametrize(
    ("game", "language"), [("cartagena", "tr"), ("lashtan", "fa"), ("lashtan", "en")]
)
async def test_a_lobby_a_lesson_a_puzzle_and_a_review(club, game, language, monkeypatch):
    monkeypatch.setattr("portside.coach.service.NICENESS", 0)
    ada = club.members[0]
    await club.speak(language)
    await club.slash(ada, f"play {game}")
    await club.press(club.members[1], "join")
    messages = [await Shown.sent("lobby", await club.board())]
    for member in club.members[:2]:
        await club.slash(member, "table leave")
    [rules] = answers(await club.slash(ada, "rules", game=game))
    messages += await wander(ada, await club.press(ada, "lesson", rules), "lesson", 14)
    messages += await wander(ada, await club.slash(ada, "puzzle", game=game), "puzzle", 8)
    await lose(club, game, turns=10)
    messages += await wander(ada, await club.slash(ada, "review"), "review", 10)
    assert await share_that_fits(language, messages) >= 0.95
