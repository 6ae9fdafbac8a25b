"""A game is lost to the computer, and then reviewed."""

import json
import re
from itertools import pairwise

import pytest

from bot.delivery.source import SourceId
from bot.games.lashtan.arrangement import Arrangement
from bot.games.lashtan.presenter import PRESENTER
from bot.messages.message import Attachment
from portside.coach.review import turns as turns_of
from portside.coach.service import CoachService
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import Colour
from portside.games.record import steps
from portside.opponents.opponent import Level
from portside.tables import lobby
from portside.tables.players import Person, Player
from portside.tables.setup import Pace, Setup
from storage import coach_rows
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import by_typing, tap
from tests.portside.coach.wasted_turns import WASTE
from tests.portside.opponents.test_cartagena import HAT, position
from tests.portside.opponents.test_lashtan import after, ship_auction, start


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
        view = table.match.view(table.find(ada.id))
        rules = table.match.game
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
    assert plain(overview.content).count("Accuracy") == 1
    assert sum(code.startswith("slip:") for code in buttons(overview).values()) == 3

    stored = await club.services.coach.stored(table.id)
    seat = table.find(ada.id)
    assert stored.accuracy(seat) < stored.accuracy(1 - seat)
    assert "🎯" in overview.content.splitlines()[-1]
    for number in stored.worst(seat):
        wrong = await press(club, ada, "slip")
        assert f"Turn {number + 1} of" in wrong and "You played" in wrong
        assert "💡" in wrong and "Best turn" not in wrong
        assert "Can you do better?" in await press(club, ada, "find")
        verdict = stored.verdicts[number]
        for action in verdict.best[verdict.kept :]:
            await tap(club, ada, page(club, ada), action)
        assert "Well done" in plain(page(club, ada).content)
    shown = await press(club, ada, "better")
    assert "Best turn" in shown and "💡" in shown
    assert "Chance of winning" in await press(club, ada, "step")
    assert [message.content for message in club.public()] == before


async def tap_label(club, member, label):
    shown = page(club, member)
    code = next(code for name, code in buttons(shown).items() if plain(name).startswith(label))
    await member.click(shown, custom_id=code)


async def test_the_best_sowing_can_be_tapped_and_is_never_shown_as_initials(club):
    ada, table = await lose(club, "lashtan")
    await club.slash(ada, "review")
    stored = await club.services.coach.stored(table.id)
    whole = await club.services.tables.whole_match(table)
    played = list(turns_of(LASHTAN, whole.base, whole.recent))
    worst = stored.worst(table.find(ada.id))
    assert len(worst) == 3
    for number in worst:
        best = LASHTAN.read(stored.verdicts[number].best[0])
        shown = [await press(club, ada, code) for code in ("slip", "find")]
        placed = Arrangement.of(played[number].before, best).placed
        colours = [Colour(each.colour).name.lower() for each in placed]
        for label in ("Arrange", str(best.ship), *colours, "Sow "):
            await tap_label(club, ada, label)
        assert "Well done" in page(club, ada).content
        shown.append(await press(club, ada, "better"))
        assert not re.search(r"\b[rygb]{3,}\b", " ".join(shown))


async def test_steps_give_the_charts_figures_and_a_cost_is_a_word(club):
    ada, table = await lose(club, "lashtan", turns=8)
    seat = table.find(ada.id)
    await club.slash(ada, "review")
    stored = await club.services.coach.stored(table.id)
    costs = [plain(page(club, ada).content)]
    costs += [await press(club, ada, code) for code in ("slip", "better", "review")]
    assert "%" not in "".join(costs) and re.search("slip|mistake|blunder", costs[1])

    steps = [await press(club, ada, "step")]
    while "Next" in buttons(page(club, ada)):
        await ada.click(page(club, ada), custom_id=buttons(page(club, ada))["Next"])
        steps.append(plain(page(club, ada).content))
    told = [re.search(rf"{seat.name} (\d+)% → (\d+)%", step).groups() for step in steps]
    charted = [str(round(100 * chances[seat])) for chances in stored.chances]
    assert told == list(pairwise(charted))


@pytest.mark.parametrize(("code", "wanted"), [("own-step", "own"), ("costly-step", "costly")])
async def test_stepping_jumps_to_your_next_turn_or_mistake(club, code, wanted):
    ada, table = await lose(club, "lashtan", turns=8)
    await club.slash(ada, "review")
    stored = await club.services.coach.stored(table.id)
    later = [number for number in getattr(stored, wanted)(table.find(ada.id)) if number]
    assert later
    await press(club, ada, "step")
    for number in later:
        assert f"Turn {number + 1} of" in await press(club, ada, code)
    assert not any(each.startswith(code) for each in buttons(page(club, ada)).values())


async def test_the_best_turn_is_praised_and_another_seats_review_says_whose_it_is(club):
    ada, table = await lose(club, "cartagena", turns=16)
    rival = 1 - table.find(ada.id)
    await club.slash(ada, "review")
    assert "Imagine" not in page(club, ada).content
    await club.pick(ada, page(club, ada), str(rival))
    stored = await club.services.coach.stored(table.id)
    finest = stored.finest(rival)
    assert "Imagine you're playing as" in page(club, ada).content
    praise = f"best turn was turn {finest + 1}. You moved {stored.verdicts[finest].gain} spaces"
    assert praise in plain(page(club, ada).content)
    assert f"Turn {finest + 1} of" in await press(club, ada, "finest")


@pytest.mark.parametrize("through", ["command", "old button"])
async def test_a_review_stored_by_release_2_is_made_again(club, through):
    ada, table = await lose(club, "lashtan", turns=8)
    await club.slash(ada, "review")
    first = page(club, ada).content
    stored = await club.services.coach.stored(table.id)
    verdicts = [[0.1, each.best, 0, [["captured", 3, 1]], []] for each in stored.verdicts]
    old = json.dumps([stored.seats, stored.chances[1:], verdicts])
    await club.services.database.commit(coach_rows.save_review(table.id, old))
    await (club.slash(ada, "review") if through == "command" else press(club, ada, "slip"))
    assert page(club, ada).content == first
    assert await club.services.coach.stored(table.id) == stored


@each_language
@each_short_game
async def test_every_page_opens_in_every_language(club, language, game, actions):
    await club.speak(language)
    ada, _ = await lose(club, game, turns=actions)
    await club.slash(ada, "review")
    for code in ("slip", "find", "better", "review", "step", "own-step", "review"):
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
    why = (await press(club, ada, "slip")).splitlines()[2:]
    await press(club, ada, "find")
    form = await club.press(ada, "typed", page(club, ada))
    await ada.submit_modal(form, {"typed": line.split(maxsplit=2)[2]})
    assert "No better" in plain(page(club, ada).content)
    told = plain(page(club, ada).content).splitlines()[2:]
    assert [each for each in told if "No better" not in each] == why


@each_language
@each_short_game
async def test_the_best_turn_can_be_typed_as_it_is_printed(club, language, game, actions):
    await club.speak(language)
    ada, _ = await lose(club, game, turns=actions)
    await club.slash(ada, "review")
    await press(club, ada, "slip")
    best = (await press(club, ada, "better")).splitlines()[2].rpartition("** ")[2]
    await press(club, ada, "review")
    await press(club, ada, "slip")
    await press(club, ada, "find")
    # A card must have been drawn before it can be played, so each move is typed on its own.
    for move in best.split(" · "):
        await ada.submit_modal(await club.press(ada, "typed", page(club, ada)), {"typed": move})
    assert "✅" in page(club, ada).content


async def test_a_running_game_cannot_be_reviewed(club):
    ada, *_ = await club.start("lashtan")
    await club.slash(ada, "move", move="a1 red")
    assert "when it's over" in whispered(await club.slash(ada, "review"))


async def test_a_review_shows_its_progress_and_is_made_only_once(club, monkeypatch):
    ada, _ = await lose(club, "lashtan", turns=8)
    await club.slash(ada, "review")
    assert any("Checking each turn" in str(call.json) for call in club.env.http_requests)
    first = plain(page(club, ada).content)
    await club.restart()
    monkeypatch.delattr(CoachService, "reviewing")
    await club.start("cartagena")
    assert plain(answers(await club.slash(ada, "review"))[0].content) == first


async def test_playing_on_begins_at_that_position(club):
    ada, table = await lose(club, "cartagena", turns=10)
    rules = table.match.game
    lines = await club.lines()
    await club.slash(ada, "review")
    await press(club, ada, "slip")
    await press(club, ada, "better")
    [code] = [c for c in buttons(page(club, ada)).values() if c.startswith("play-from")]
    await club.press(ada, "play-from", page(club, ada))
    whole = await club.services.tables.whole_match(table)
    again = await club.table()
    states = [whole.base, *(step.state for step in steps(rules, whole.base, 2, lines))]
    assert rules.position(again.match.state) == rules.position(states[int(code.split(":")[-1])])
    assert again.waiting_for == (again.find(ada.id),) == (table.find(ada.id),)
    assert "doesn't count in your stats" in await club.text()
    assert again.setup.level == Level.NORMAL


async def test_after_a_first_loss_the_matched_level_is_low(club):
    ada, _ = await lose(club, "lashtan")
    await club.start("lashtan", people=1, computers=1, level="match")
    assert {player.level for player in (await club.table()).players} == {None, Level.TWO}
    assert (await club.services.past_games.match(ada.id, "lashtan")).last.outcome == "lost"
    assert await club.services.past_games.matched_level(ada.id, "cartagena") == Level.TWO


async def begin_at(club, rules, state, *players):
    start = rules.position(state)
    options = state.options.model_dump()
    setup = Setup(game=rules.name, options=options, pace=Pace.UNTIMED, rated=False, start=start)

    def seat_players(table):
        table.players = players
        lobby.begin(table, rules)

    table = await club.services.tables.open(setup, club.guild.id, club.channel.id, seat_players)
    await club.env.bot.publisher.settle(SourceId("table", table.id))
    await club.wait(0)


async def test_a_ship_that_was_given_away_can_be_dealt_with_again(club):
    ada, bo, *_ = club.members
    people = [Player(person=Person(member.id, "?")) for member in (ada, bo)]
    await begin_at(club, LASHTAN, after(ship_auction(20, 28), "B offer A3 0%"), *people)
    await by_typing(club, ada, LASHTAN.read("accept A3 B 0%"))
    for member in (ada, bo):
        await club.confirm(member, "table end")
    await club.slash(ada, "review")
    assert "was too low" in await press(club, ada, "slip")
    assert "0%" in await press(club, ada, "find")
    form = await club.press(ada, "ask", page(club, ada))
    await ada.submit_modal(form, {"rent": "60%"})
    assert "Well done" in plain(page(club, ada).content)
    best = await press(club, ada, "better")
    assert "If the ship stays empty" in best and "✅" not in best
    for code in ("review", "slip", "find"):
        await press(club, ada, code)
    await tap(club, ada, page(club, ada), "decline A3")
    assert "Well done" in plain(page(club, ada).content)


async def test_a_gift_is_shown_with_the_reply_that_takes_it(club):
    ada, bo, *_ = club.members
    people = [Player(person=Person(member.id, "?")) for member in (ada, bo)]
    # B1's last good will fall in B2, so a blue good should not be left there.
    ships = ("", "", "rrgbb", "yb", "bb", "")
    chests = ("r" * 10 + "y" * 11, "g" * 11 + "b" * 7)
    state = start(2)._replace(season=3, ships=ships, chests=chests)
    await begin_at(club, LASHTAN, state, *people)
    await club.slash(ada, "move", move="A3 red red green blue blue")
    for member in (ada, bo):
        await club.confirm(member, "table end")
    await club.slash(ada, "review")
    *_, reply, sentence = (await press(club, ada, "slip")).splitlines()
    assert reply.startswith("Then") and reply.endswith("capture 4 goods in B2")
    assert re.fullmatch(r"💡 You let .* capture 4 blue goods in B2\.", sentence)
    assert "instead of 4" in await press(club, ada, "better")


async def test_a_sowing_that_ends_the_game_is_still_shown_on_the_board(club):
    ada, bo, *_ = club.members
    people = [Player(person=Person(member.id, "?")) for member in (ada, bo)]
    chests = ("r" * 8 + "y" * 11 + "gg", "g" * 10 + "b" * 12)
    state = start(2)._replace(season=3, ships=("rry", "rr", "", "", "", ""), chests=chests)
    await begin_at(club, LASHTAN, state, *people)
    await club.slash(ada, "move", move="A1 yellow")
    await club.slash(ada, "review")
    assert "You could have captured 3 goods" in await press(club, ada, "slip")
    sowing = PRESENTER.planned_drawing(LASHTAN.view(state, 0), LASHTAN.read("sow A1 rry"))
    assert Attachment.board("", sowing).name == page(club, ada).attachments[0].filename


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
