"""Two ways to visit the demo: over the page's WebSocket, and in a browser."""

import html
import re


class Visitor:
    def __init__(self, http, socket):
        self.http = http
        self.socket = socket
        self.chat = {"player": "Anne", "channel": None}
        self.messages = {}
        self._asked = 0

    async def post(self, kind, **details):
        self._asked += 1
        place = {key: self.chat[key] for key in ("player", "channel")}
        await self.socket.send_json({"number": self._asked, "kind": kind, **place, **details})

    async def hear(self):
        news = await self.socket.receive_json(timeout=60)
        if "chat" in news:
            known = self.messages | news["changed"]
            self.chat = news["chat"]
            self.messages = {key: known[key] for key in news["order"]}
        return news

    async def until(self, condition):
        while not condition():
            await self.hear()

    async def ask(self, kind, **details):
        await self.post(kind, **details)
        while (news := await self.hear()).get("number") != self._asked:
            pass
        return news

    async def type(self, text, **details):
        """Gives the page's own refusal, if there is one."""
        return (await self.ask("send", text=text, **details)).get("error")

    async def offers(self, text):
        return {o["label"]: o["line"] for o in (await self.ask("suggest", text=text))["offers"]}

    def control(self, label):
        for key, message in reversed(self.messages.items()):
            for part in (part for row in message["rows"] for part in row["components"]):
                if part.get("label") == label:
                    return {"message": key, "control": part["custom_id"]}
        raise LookupError(label)

    async def press(self, label):
        assert "error" not in await self.ask("click", **self.control(label))

    @property
    def last(self):
        return list(self.messages.values())[-1]

    @property
    def texts(self):
        return [html.unescape(re.sub("<.*?>", "", m["html"])) for m in self.messages.values()]

    def place(self, kind):
        return next(channel for channel in self.chat["channels"] if channel["kind"] == kind)

    def pings(self):
        return {player["name"]: player["pings"] for player in self.chat["players"]}


class Browser:
    """Each press is made once, and must be answered."""

    def __init__(self, page, touch):
        self.page = page
        self.touch = touch
        self.last = page.locator("article").last

    async def settle(self):
        await self.page.wait_for_selector("body[aria-busy=false]")

    async def press(self, target):
        await (target.tap() if self.touch else target.click())
        await self.settle()
        assert await self.page.get_by_role("alert").all_inner_texts() == []

    def button(self, label):
        return self.page.get_by_role("log").get_by_role("button", name=label).last

    async def pick(self, opener, option):
        await self.press(opener)
        await self.press(self.page.get_by_role("option", name=option))

    async def type(self, text):
        await self.page.fill("#box", text)
        await self.press(self.page.locator("#send"))

    async def open(self, name):
        if self.touch:
            await self.press(self.page.locator("#open-drawer"))
        await self.press(self.page.get_by_role("navigation").get_by_role("button", name=name))

    async def play_as(self, name):
        await self.pick(self.page.locator("#player"), name)

    async def skip(self, time):
        await self.pick(self.page.locator("#skip"), time)

    async def shows_newest(self):
        """Whether the newest message ends on the screen, with Send on the screen below it."""
        last = await self.last.bounding_box()
        send = await self.page.locator("#send").bounding_box()
        bottom = send["y"] + send["height"]
        return 0 < send["y"] - last["y"] - last["height"] < 40 and bottom <= self.height

    @property
    def height(self):
        return self.page.viewport_size["height"]
