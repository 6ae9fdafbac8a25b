"""Choosing the order of the goods by taps."""

import random
from itertools import permutations

import pytest

from bot.games.lashtan.arrangement import Arrangement
from bot.games.lashtan.presenter import PRESENTER
from bot.games.lashtan.tutorial import staged
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import length
from bot.messages.choosing import chosen_by
from bot.messages.message import MAX_CHOICES, MAX_CODE, MAX_ROWS, Button, rows
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.goods import Colour, heap
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.sowing import sowable
from renderers.emoji import emoji_files
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.commands.test_reviews import lose, page, usual_priority  # noqa: F401
from tests.bot.games.positions import harbours

EMOJI = dict.fromkeys(emoji_files(), 1)
WORDS = Words(language("en"))
HARBOUR = ["y", "rrygb", "rg", "ryyg", "rbbb", "yggb"]
FORTY = [heap("rygb" * 10), "r", "", "y", "", "gb"]

both_boards = pytest.mark.parametrize("emoji", [{}, EMOJI], ids=["words", "emoji"])


class Thumb:
    """Knows only what is on the screen."""

    def __init__(self, state, say=WORDS):
        self.view = PRESENTER.game.view(state, state.turn)
        self.say = say
        self.shown = PRESENTER.choosing(self.view, (), "", say)

    def button(self, name):
        buttons = [c for c in self.shown.controls if isinstance(c, Button) and not c.disabled]
        return next(b for b in buttons if b.label.startswith(name) or b.emoji == f"good_{name}")

    def tap(self, *names):
        for name in names:
            self.follow(self.button(name).code)
        return self

    def pick(self, name):
        self.follow(next(c.value for c in self.shown.controls[0].choices if name in c.label))
        return self

    def follow(self, code):
        self.shown = PRESENTER.choosing(self.view, (), chosen_by(code), self.say)

    @property
    def sowing(self):
        [sowing] = PRESENTER.tapped(self.view, self.button("Sow").code, {})
        return sowing

    def spell(self, sowing):
        """Tap the last colour, and then each ship's in turn."""
        self.tap("Arrange", str(sowing.ship))
        for stop in Arrangement(self.view.board, sowing.ship).stops:
            self.tap(*(Colour(sowing.order[place]).name.lower() for place in stop.places))
        return self.sowing


@both_boards
def test_every_order_can_be_reached_by_taps(emoji):
    say = Words(language("en"), emoji=emoji)
    for order in sorted(set(permutations("rrygb"))):
        sowing = Sow(Ship.A2, "".join(order))
        assert Thumb(staged(HARBOUR), say).spell(sowing) == sowing
    dice = random.Random(1)
    for state in [*harbours(every=7), staged(FORTY)]:
        for ship in sowable(state, state.turn):
            cargo = state.ships[ship]
            sowing = Sow(ship, "".join(dice.sample(cargo, len(cargo))))
            assert Thumb(state, say).spell(sowing) == sowing


@both_boards
@pytest.mark.parametrize("code", LANGUAGES)
def test_whatever_is_tapped_the_sowing_is_legal_and_the_controls_fit(code, emoji):
    dice = random.Random(2)
    twelve_ships = [FORTY[0], *["r"] * 11]
    for state in [*harbours(every=31), staged(FORTY), staged(twelve_ships)]:
        thumb = Thumb(state, Words(language(code), emoji=emoji))
        thumb.follow(thumb.shown.controls[-1].code)
        for _ in range(25):
            stops, *others, sow, _ = thumb.shown.controls
            PRESENTER.game.apply(state, state.turn, PRESENTER.game.read(sow.code))
            assert len(rows(thumb.shown.controls)) < MAX_ROWS
            assert len(stops.choices) <= MAX_CHOICES
            assert all(length(choice.label) <= MAX_CODE for choice in stops.choices)
            colours = [button.code for button in others[:4] if not button.disabled] * 4
            steps = [button.code for button in others if not button.disabled]
            thumb.follow(dice.choice([*colours, *steps, dice.choice(stops.choices).value]))


def test_two_goods_of_forty_are_placed_without_touching_the_rest():
    thumb = Thumb(staged(FORTY)).tap("Arrange", "green").pick("castle").tap("blue")
    assert (thumb.sowing.order[-1], thumb.sowing.order[1]) == ("g", "b")


def test_with_only_the_last_good_placed_the_sowing_is_that_of_one_tap():
    thumb = Thumb(staged(HARBOUR))
    one_tap = thumb.button("A2, yellow").code
    assert str(thumb.tap("Arrange", "yellow").sowing) == one_tap


def test_the_words_say_where_each_good_falls_and_what_is_captured():
    thumb = Thumb(staged(HARBOUR)).tap("Arrange")
    assert "Which colour drops **last**, in **B2**?" in thumb.shown.lines
    assert thumb.button("Sow").label == "Sow A2, blue: capture 4 goods"
    assert [thumb.button(name).label for name in ("red", "blue")] == ["red +2", "blue +4"]
    thumb.tap("red", "blue", "green")
    assert thumb.button("red").label == "red (1 left)"
    assert thumb.shown.lines[:2] == [
        "A2 keeps 1 blue. The castle gets 1 green. A3 gets 1 red. B1 gets 1 yellow."
        " Last, in B2: 1 red.",
        "Which colour drops in **A3**?",
    ]
    assert thumb.button("Sow").label == "Sow A2, red: capture 2 goods"


def test_take_back_undoes_the_latest_tap_wherever_that_was():
    thumb = Thumb(staged(HARBOUR)).tap("Arrange", "red").pick("B1")
    before = thumb.shown
    assert thumb.tap("blue").shown != before
    assert thumb.tap("Take back").shown == before


def test_a_good_can_be_changed_once_all_are_placed():
    thumb = Thumb(staged(HARBOUR))
    thumb.spell(Sow(Ship.A2, "rrygb"))
    thumb.pick("Last").pick("castle").tap("blue", "red")
    assert thumb.sowing == Sow(Ship.A2, "rbygr")


@pytest.mark.parametrize(
    "chosen", ["x", "A1-0-", "B1-0-", "D3-0-", "A2-5-", "A2-1-aa", "A2-2-dh", "A2-1-9", "A2-0-a"]
)
def test_a_choice_that_makes_no_sense_shows_the_usual_buttons(chosen):
    thumb = Thumb(staged(HARBOUR))
    assert PRESENTER.choosing(thumb.view, (), chosen, WORDS) == thumb.shown


def test_a_hinted_order_has_its_button():
    thumb = Thumb(staged(HARBOUR))
    for sowing in (Sow(Ship.A2, "gyrrb"), Sow(Ship.A2, "rygrb")):
        chosen = PRESENTER.chosen_for(thumb.view, sowing)
        controls = PRESENTER.choosing(thumb.view, (), chosen, WORDS).controls
        assert str(sowing) in [control.code for control in controls]


async def tap(member, message, name):
    label = next(label for label in buttons(message) if label.startswith(name))
    return await member.click(message, custom_id=buttons(message)[label])


async def arranged(member, message, *names):
    for name in ("Arrange", *names):
        [message] = answers(await tap(member, message, name))
    return message


async def sow_by_arranging(member, message, state, line):
    sowing = PRESENTER.game.read(line)
    colours = [Colour(each.colour).name.lower() for each in Arrangement.of(state, sowing).placed]
    panel = await arranged(member, message, str(sowing.ship), *colours)
    await tap(member, panel, "Sow ")


async def test_at_a_table_the_order_is_private_until_it_is_sown(club):
    a, b = await club.start("lashtan")
    await club.stage(staged(HARBOUR))
    before = [(message.id, message.content) for message in club.public()]
    assert "turn" in whispered(await tap(b, await club.board(), "Arrange"))
    panel = await arranged(a, await club.board(), "blue", "green", "yellow")
    assert panel.ephemeral and panel.attachments
    assert [(message.id, message.content) for message in club.public()] == before
    await tap(a, panel, "Sow A2")
    assert await club.lines() == ["A sow A2 gyrrb"]


async def test_the_text_board_is_arranged_in_words(club):
    a, _ = await club.start("lashtan")
    await club.stage(staged(HARBOUR))
    [menu] = answers(await club.press(a, "more"))
    [text] = answers(await club.press(a, "text", menu))
    panel = await arranged(a, text, "blue", "green")
    assert not panel.attachments and "A2 keeps 1 green." in plain(panel.content)
    await tap(a, panel, "Sow A2")
    assert await club.lines() == ["A sow A2 gryrb"]


async def test_forty_goods_fit_in_the_codes_at_a_table(club):
    a, _ = await club.start("lashtan")
    state = staged(FORTY)
    await club.stage(state)
    sowing = Sow(Ship.A1, FORTY[0][::-1])
    await sow_by_arranging(a, await club.board(), state, str(sowing))
    assert await club.lines() == [f"A {sowing}"]


async def test_a_lesson_takes_an_arranged_sowing(club):
    ada = club.members[0]
    [rules] = answers(await club.slash(ada, "rules", game="lashtan"))
    await club.press(ada, "lesson", rules)
    await tap(ada, await arranged(ada, page(club, ada), "A2", "green", "green"), "Sow A2")
    assert "A2 green → " in plain(page(club, ada).content)


async def test_a_puzzle_is_solved_by_arranging_its_answer(club):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game="lashtan")
    puzzle = await club.services.coach.puzzle("lashtan", club.services.wall_clock.today())
    await sow_by_arranging(ada, page(club, ada), puzzle.state, puzzle.solution[0][2:])
    assert "✅" in page(club, ada).content


async def test_a_review_takes_an_arranged_sowing(club):
    ada, _ = await lose(club, "lashtan", turns=8)
    await club.slash(ada, "review")
    await club.press(ada, "slip", page(club, ada))
    await club.press(ada, "find", page(club, ada))
    await tap(ada, await arranged(ada, page(club, ada)), "Sow ")
    assert "Your try" in page(club, ada).content


async def test_a_game_in_the_dm_is_arranged_there(club):
    me = club.members[0]
    await me.user.slash("play lashtan", level="normal")
    await club.wait(1)
    [table] = await club.services.tables.of_person(me.id)
    played = table.played
    state = table.match.state
    ship = sowable(state, state.turn)[0]
    sowing = Sow(ship, state.ships[ship][::-1])
    await sow_by_arranging(me.user, club.dms(me)[-1], state, str(sowing))
    table = await club.services.tables.get(table.id)
    assert table.match.step(played + 1).action == sowing
