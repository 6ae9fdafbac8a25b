"""Measures messages as the demo's page lays them out on a phone. No demo need be running."""

import os
import shutil
from contextlib import asynccontextmanager
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.delivery.components import view
from bot.delivery.payload import Payload
from bot.demo.markdown import to_html
from bot.demo.server import PAGE
from renderers.canvas import HEIGHT, WIDTH
from renderers.emoji import emoji_files

PIXELS = 650
LINES_OF_CONTROLS = 6
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
EMOJI = {name: 10**18 + number for number, name in enumerate(emoji_files())}
ADDRESS = "http://phone.test/"  # The browser's requests are answered from files.

# Another font breaks the lines elsewhere. Loading a local font fails if it is not installed.
NEED_FONTS = """async () => {
  for (const name of ["Noto Sans Regular", "Noto Sans Arabic Regular", "Noto Color Emoji"]) {
    await new FontFace("needed", `local("${name}")`).load().catch(() => {
      throw new Error(`Install the font ${name}: messages are measured in it.`);
    });
  }
}"""

MEASURE = """async (messages) => {
  const { session } = await import("./page/session.js");
  const { drawMessage } = await import("./page/message.js");
  const words = { private: "Only you can see this", dismiss: "Dismiss" };
  const names = new Proxy({}, { get: () => "Bahareh" });
  session.setting = { language: document.documentElement.lang, words, names, bot: "Portside" };
  session.chat = { players: [], channels: [], now: Date.now() / 1000 };
  session.heardAt = Date.now();
  const list = document.getElementById("messages");
  return messages.map((message) => {
    const article = drawMessage(0, message, () => {});
    list.replaceChildren(article);
    const top = (element) => element.getBoundingClientRect().top;
    const controls = [...article.querySelectorAll(".row > *")].map((each) => Math.round(top(each)));
    const height = list.getBoundingClientRect().bottom - top(article.querySelector(".content"));
    return [Math.ceil(height), new Set(controls).size];
  });
}"""


class Shown(NamedTuple):
    """What must be in sight of a message: these lines, and all that is under them."""

    name: str
    text: str
    rows: list
    picture: tuple[int, int] | None
    private: bool

    @classmethod
    def of(cls, name, message, say, private=True, first_line=0):
        """One of our own messages, whose picture if it has one is a board."""
        needed = message._replace(lines=message.lines[first_line:])
        rows = view(message.controls, say).to_components()
        picture = (WIDTH, HEIGHT) if message.attachment else None
        return cls(name, Payload(needed, say).content, rows, picture, private)

    @classmethod
    async def sent(cls, name, message):
        """A whole message, as simcord holds it."""
        rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
        sizes = [Image.open(BytesIO(await each.read())).size for each in message.attachments]
        return cls(name, message.content, rows, next(iter(sizes), None), message.flags.ephemeral)


class Size(NamedTuple):
    pixels: int
    lines_of_controls: int
    shown: Shown

    @property
    def fits(self):
        return self.pixels <= PIXELS and self.lines_of_controls <= LINES_OF_CONTROLS

    def __str__(self):
        return f"{self.shown.name}: {self.pixels} px, {self.lines_of_controls} lines of controls"


@asynccontextmanager
async def ruler(language):
    """Gives a function that takes a list of `Shown` and returns the `Size` of each."""
    from playwright.async_api import async_playwright  # `make test` does not install it

    async with async_playwright() as driver:
        chromium = await launch(driver)
        page = await chromium.new_page(**PHONE)
        await page.add_init_script("window.WebSocket = class {}")
        await page.route("**/*", _serve)
        await page.goto(ADDRESS)
        await page.evaluate(NEED_FONTS)
        await page.evaluate("code => document.documentElement.lang = code", language)

        async def measure(messages):
            sizes = await page.evaluate(MEASURE, [_for_page(each) for each in messages])
            return [Size(*size, shown) for size, shown in zip(sizes, messages, strict=True)]

        yield measure
        await chromium.close()


async def launch(driver):
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return await driver.chromium.launch(executable_path=path, args=QUIET)


def _for_page(shown):
    files = []
    if shown.picture:
        width, height = shown.picture
        files = [{"id": 0, "name": "", "bytes": 0, "alt": "", "width": width, "height": height}]
    return {
        "author": "Portside",
        "at": 0,
        "html": to_html(shown.text),
        "private": shown.private,
        "files": files,
        "rows": shown.rows,
        "reactions": [],
    }


async def _serve(route):
    """Pictures are refused, since a message is measured before they could load."""
    name = route.request.url.removeprefix(ADDRESS).removeprefix("page/") or "index.html"
    if name == "main.js":
        await route.fulfill(body="", content_type="text/javascript")
    elif (PAGE / name).is_file():
        await route.fulfill(path=PAGE / name)
    else:
        await route.abort()
