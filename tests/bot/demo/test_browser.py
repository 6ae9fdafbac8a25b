"""The demo in a real browser, on a phone and on a desktop."""

import re
from io import BytesIO

import discord
import pytest
from PIL import Image

pytestmark = pytest.mark.browser
each_screen = pytest.mark.parametrize("screen", ["phone", "desktop"])


def png(width, height):
    Image.new("RGB", (width, height), "teal").save(data := BytesIO(), "PNG")
    return data.getvalue()


async def play_a_hint(browser):
    await browser.press(browser.button("Hint"))
    assert await browser.shows_newest()
    if await browser.last.get_by_role("button", name="💡").count():
        await browser.press(browser.button("💡"))
    else:  # an auction's clock is running
        await browser.skip("1 minute")
    assert await browser.shows_newest()


@each_screen
@pytest.mark.parametrize("game", ["Cartagena", "Lashtan Castle"])
async def test_a_game_is_played_to_its_end(browser, game):
    await browser.press(browser.button("Play"))
    await browser.press(browser.button(f"{game} vs computer"))
    for _ in range(300):
        if await browser.button("Rematch").count():
            break
        await play_a_hint(browser)
    result = browser.page.locator("article", has=browser.page.get_by_text("Rematch")).last
    assert "Anne" in await result.inner_text()
    assert await result.locator(".picture").first.evaluate("p => p.decode().then(() => p.width)")


@pytest.mark.parametrize("screen", ["phone"])
async def test_the_welcomes_command_is_tapped_and_its_help_fits_one_screen(browser):
    await browser.press(browser.page.locator('[data-command="/help"]'))
    await browser.press(browser.page.locator("#send"))
    await browser.last.locator('[data-command="/resign"]').wait_for()
    assert (await browser.last.bounding_box())["height"] < 650


@each_screen
async def test_a_jamaica_move_is_played_from_the_dm(browser):
    await browser.press(browser.button("Play"))
    await browser.press(browser.button("Cartagena vs computer"))
    board = await browser.page.locator(".picture").last.get_attribute("alt")
    await browser.open("Portside")
    await browser.page.fill("#box", "/mov")
    await browser.press(browser.page.get_by_role("option", name="/move"))
    await browser.press(browser.page.get_by_role("option").first)
    await browser.press(browser.page.locator("#send"))
    assert await browser.shows_newest()
    await browser.open("games")
    await browser.skip("1 minute")  # the board is in no hurry in the middle of a turn
    assert await browser.page.locator(".picture").last.get_attribute("alt") != board


@each_screen
async def test_a_reminder_arrives_with_a_true_countdown(browser):
    await browser.type("/play lashtan pace:live")
    await browser.play_as("Bahar")
    await browser.press(browser.button("Join"))
    await browser.play_as("Anne")
    await browser.press(browser.button("Start"))
    for left in ("4 minutes", "3 minutes"):
        assert f"in {left}" in await browser.last.inner_text()
        await browser.skip("1 minute")
    assert re.search("(?is)(?=.*remind)(?=.*in 2 minutes)", await browser.last.inner_text())
    assert await browser.shows_newest()


@pytest.mark.parametrize(
    ("screen", "sizes"),
    [
        ("phone", [(277, 277), (277, 69), (100, 50)]),
        ("desktop", [(350, 350), (550, 138), (100, 50)]),
    ],
)
async def test_pictures_have_discords_sizes_and_place(demo, browser, sizes):
    for size, shown in zip([(900, 900), (1600, 400), (100, 50)], sizes, strict=True):
        view = discord.ui.View().add_item(discord.ui.Button(label="Off", disabled=True))
        await demo.channel.send(
            str(size), file=discord.File(BytesIO(png(*size)), "a.png"), view=view
        )
        await browser.page.get_by_text(str(size)).wait_for()
        parts = [
            browser.last.locator(part) for part in (".content", ".picture", ".button:disabled")
        ]
        text, picture, button = [await part.bounding_box() for part in parts]
        assert (round(picture["width"]), round(picture["height"])) == shown
        assert text["y"] < picture["y"] < button["y"]


@each_screen
async def test_a_message_is_replied_to(browser):
    await browser.press(browser.page.get_by_text("Welcome to Portside"))
    await browser.press(browser.button("Reply"))
    await browser.type("Thanks, @Portside")
    # The bot answers a mention, so the reply need not be the last message.
    reply = browser.page.locator("article", has_text="Thanks,").first
    assert "Welcome" in await reply.locator(".cause").inner_text()
    assert await reply.locator(".mention").inner_text() == "@Portside"


async def test_a_reader_who_scrolls_back_is_left_there(demo, browser):
    await browser.type("line\n" * 60)
    await browser.page.locator("article").first.scroll_into_view_if_needed()
    await browser.page.locator("#newest").wait_for()
    await demo.channel.send("News")
    await browser.page.get_by_text("News", exact=True).wait_for()
    assert not await browser.shows_newest()
    await browser.press(browser.page.locator("#newest"))
    assert await browser.shows_newest()


async def test_emoji_spoilers_downloads_and_links_to_threads(demo, browser):
    page = browser.page
    emoji = await demo.chat.env.bot.create_application_emoji(name="dot", image=png(128, 128))
    thread = await demo.channel.create_thread(
        name="Table 2", type=discord.ChannelType.public_thread
    )
    inside = await thread.send("Inside")
    view = discord.ui.View().add_item(
        discord.ui.Button(label="Go", emoji=emoji, url=inside.jump_url)
    )
    file = discord.File(BytesIO(b"a,b"), "games.csv")
    await (await demo.channel.send(f"{emoji} ||secret||", view=view, file=file)).add_reaction(emoji)
    await page.locator(".reactions").wait_for()
    widths = "all => Promise.all(all.map(e => e.decode().then(() => e.naturalWidth)))"
    assert await browser.last.locator(".emoji").evaluate_all(widths) == [128] * 3
    assert not await page.get_by_text("secret").is_visible()
    await browser.press(page.locator(".spoiler"))
    assert await page.get_by_text("secret").is_visible()
    async with page.expect_download() as download:
        await browser.press(page.get_by_role("link", name="games.csv"))
    assert (await (await download.value).path()).read_bytes() == b"a,b"
    for link in (page.get_by_role("link", name="Go"), page.get_by_text("#Table 2")):
        await browser.press(link)
        assert "Inside" in await browser.last.inner_text()
        await browser.open("games")


async def test_forms_menus_of_people_and_a_persons_own_menu(demo, browser):
    page = browser.page
    picked = []
    await browser.type("/survey")
    await page.get_by_label("Motto").fill("<b>Ahoy</b>")
    await page.get_by_label("Friend").select_option(label="Cem")
    await browser.press(page.get_by_role("button", name="Submit"))
    assert "Cem: <b>Ahoy</b>" in await browser.last.inner_text()

    await browser.pick(page.locator("#members"), "Dara")
    await browser.press(page.get_by_role("option", name="Wave"))
    assert "Waved at Dara" in await browser.last.inner_text()

    async def note(interaction):
        picked.extend(person.name for person in menu.values)
        await interaction.response.defer()

    menu = discord.ui.UserSelect(placeholder="Invite", max_values=2, custom_id="test-invite")
    menu.callback = note
    await demo.channel.send(view=discord.ui.View(timeout=None).add_item(menu))
    await browser.pick(page.get_by_role("combobox", name="Invite"), "Bahar")
    await browser.press(page.get_by_role("option", name="Emre"))
    await browser.press(page.get_by_role("button", name="Submit"))
    assert picked == ["Bahar", "Emre"]


@pytest.mark.parametrize("screen", ["desktop"])
async def test_the_keyboard_alone_fills_in_a_command(browser):
    await browser.page.focus("#box")
    for text, key in [("/gif", "Enter"), ("ba", "Tab"), ("12", "Enter")]:
        await browser.page.keyboard.type(text)
        await browser.settle()
        await browser.page.keyboard.press(key)
        await browser.settle()
    assert "12 for Bahar" in await browser.last.inner_text()
    await browser.press(browser.button("Dismiss"))
    assert "Welcome" in await browser.last.inner_text()
