"""A game is lost to the computer, and then reviewed."""

import pytest

from portside.coach.service import CoachService
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT
from portside.games.lashtan.game import LASHTAN
from portside.games.record import steps
from portside.opponents.opponent import Level
from portside.tables import lobby
from portside.tables.players import Person, Player
from portside.tables.setup import Pace, Setup
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import by_typing, tap
from tests.portside.coach.wasted_turns import WASTE
from tests.portside.opponents.test_cartagena import HAT, position
from tests.portside.opponents.test_lashtan import after, ship_auction


@pytest.fixture(autouse=True)
def usual_priority(monkeypatch):
    """On a busy machine the coach's worker would wait for everything else."""
    monkeypatch.setattr("portside.coach.service.NICENESS", 0)


each_language = pytest.mark.parametrize("language", ["en", "tr", "fa"])
each_short_game = pytest.mark.parametrize(("game", "actions"), [("cartagena", 10), ("lashtan", 8)])


async def lose(club, game, turns=None, **options):
    """Ada throws her turns away, until the end or for so many actions."""
    ada = club.members[0]
    await club.start(game, people=1, computers=1, level="normal", **options)
    while not (table := await club.table()).ending:
        if turns is not None and table.played >= turns:
            await club.confirm(ada, "table end")
            continue
        if not table.awaited_people:
            await club.wait(30)
            continue
        view, rules = table.match.view(table.find(ada.id)), table.match.game
        wasted = WASTE[game](view)
        action = next(filter(None, [*rules.abstentions(view), wasted, *rules.legal_actions(view)]))
        await by_typing(club, ada, action)
    return ada, table


def page(club, member):
    """The newest private message, as it now stands."""
    return [m for m in club.channel.history(viewer=member) if m not in club.public()][-1]


async def press(club, member, code):
    await club.press(member, code, page(club, member))
    return plain(page(club, member).content)


async def test_a_lost_race_is_reviewed_from_its_closing_message(club):
    ada, table = await lose(club, "cartagena")
    before = [message.content for message in club.public()]
    await club.press(ada, "review")
    overview = page(club, ada)
    assert overview.attachments[0].filename == "chances.png"
    assert plain(overview.content).count("accuracy") == 2
    assert sum(code.startswith("slip:") for code in buttons(overview).values()) == 3

    stored, seat = await club.services.coach.stored(table.id), table.find(ada.id)
    assert stored.accuracy(seat) < stored.accuracy(1 - seat)
    asked = await press(club, ada, "slip")
    assert asked.endswith("Can you find better?") and "Best found" not in asked
    worst = stored.verdicts[stored.worst(seat)[0]]
    for action in worst.best[worst.kept :]:
        await tap(club, ada, page(club, ada), action)
    assert "No better" not in plain(page(club, ada).content)
    assert "Your try" in plain(page(club, ada).content)
    shown = await press(club, ada, "better")
    assert "Best found" in shown and "✅" in shown
    assert "Chances now" in await press(club, ada, "step")
    assert [message.content for message in club.public()] == before


@each_language
@each_short_game
async def test_every_page_opens_in_every_language(club, language, game, actions):
    await club.speak(language)
    ada, _ = await lose(club, game, turns=actions)
    await club.slash(ada, "review")
    for code in ("slip", "better", "step", "review"):
        await press(club, ada, code)
        assert page(club, ada).attachments and buttons(page(club, ada))
    await club.slash(ada, "settings me", text_board=True)
    await club.slash(ada, "review")
    assert len((await press(club, ada, "step")).splitlines()) > 5
    assert not page(club, ada).attachments


async def test_the_same_mistake_typed_again_is_no_better(club):
    ada, table = await lose(club, "lashtan", turns=8)
    await club.slash(ada, "review")
    stored = await club.services.coach.stored(table.id)
    line = (await club.lines())[stored.worst(table.find(ada.id))[0]]
    await press(club, ada, "slip")
    form = await club.press(ada, "typed", page(club, ada))
    await ada.submit_modal(form, {"typed": line.split(maxsplit=2)[2]})
    assert "No better" in plain(page(club, ada).content)


@each_language
@each_short_game
async def test_the_best_turn_can_be_typed_as_it_is_printed(club, language, game, actions):
    await club.speak(language)
    ada, _ = await lose(club, game, turns=actions)
    await club.slash(ada, "review")
    await press(club, ada, "slip")
    best = (await press(club, ada, "better")).splitlines()[3].rpartition("** ")[2]
    await press(club, ada, "review")
    await press(club, ada, "slip")
    await ada.submit_modal(await club.press(ada, "typed", page(club, ada)), {"typed": best})
    assert "✅" in page(club, ada).content


async def test_a_running_game_cannot_be_reviewed(club):
    ada, *_ = await club.start("lashtan")
    await club.slash(ada, "move", move="a1 red")
    assert "once it is over" in whispered(await club.slash(ada, "review"))


async def test_a_review_shows_its_progress_and_is_made_only_once(club, monkeypatch):
    ada, _ = await lose(club, "lashtan", turns=8)
    await club.slash(ada, "review")
    assert any("Judging each turn" in str(call.json) for call in club.env.http_requests)
    first = plain(page(club, ada).content)
    await club.restart()
    monkeypatch.delattr(CoachService, "reviewing")
    await club.start("cartagena")
    assert plain(answers(await club.slash(ada, "review"))[0].content) == first


async def test_playing_on_begins_at_that_position(club):
    ada, table = await lose(club, "cartagena", turns=10)
    rules, lines = table.match.game, await club.lines()
    await club.slash(ada, "review")
    await press(club, ada, "slip")
    await press(club, ada, "better")
    [code] = [c for c in buttons(page(club, ada)).values() if c.startswith("play-from")]
    await club.press(ada, "play-from", page(club, ada))
    whole, again = await club.services.tables.whole_match(table), await club.table()
    states = [whole.base, *(step.state for step in steps(rules, whole.base, 2, lines))]
    assert rules.position(again.match.state) == rules.position(states[int(code.split(":")[-1])])
    assert again.waiting_for == (again.find(ada.id),) == (table.find(ada.id),)
    assert "not in your statistics" in await club.text()
    assert again.setup.level == Level.NORMAL


async def test_after_a_loss_the_matched_level_is_lower(club):
    ada, _ = await lose(club, "lashtan")
    await club.start("lashtan", people=1, computers=1, level="match")
    assert {player.level for player in (await club.table()).players} == {None, Level.THREE}
    assert await club.services.past_games.matched_level(ada.id, "cartagena") == Level.TWO


async def begin_at(club, rules, state, *players):
    start, options = rules.position(state), state.options.model_dump()
    setup = Setup(game=rules.name, options=options, pace=Pace.UNTIMED, rated=False, start=start)

    def seat_players(table):
        table.players = players
        lobby.begin(table, rules)

    await club.services.tables.open(setup, club.guild.id, club.channel.id, seat_players)
    await club.wait(0)


async def test_a_ship_that_was_given_away_can_be_dealt_with_again(club):
    ada, bo, *_ = club.members
    people = [Player(person=Person(member.id, "?")) for member in (ada, bo)]
    await begin_at(club, LASHTAN, after(ship_auction(20, 28), "B offer A3 0%"), *people)
    await by_typing(club, ada, LASHTAN.read("accept A3 B 0%"))
    for member in (ada, bo):
        await club.confirm(member, "table end")
    await club.slash(ada, "review")
    assert "0%" in (await press(club, ada, "slip")).partition("equal player")[2]
    form = await club.press(ada, "ask", page(club, ada))
    await ada.submit_modal(form, {"rent": "60%"})
    assert "Well found" in plain(page(club, ada).content)
    assert "its rent would come to about 0" in await press(club, ada, "better")


async def test_a_win_from_a_chosen_position_is_not_in_the_statistics(club):
    ada = club.members[0]
    state = position((36, *[BOAT] * 5), (0,) * 6, [HAT])
    await begin_at(
        club, CARTAGENA, state, Player(person=Person(ada.id, "?")), Player(level=Level.HARD)
    )
    await club.slash(ada, "move", move="36 hat")
    assert (await club.table()).ending
    assert await club.services.database.read("SELECT * FROM standings") == []
    assert await club.services.past_games.matched_level(ada.id, "cartagena") == Level.TWO
