"""Each limit lets its largest value through, and refuses one more."""

import pytest

from tests.loopback.channels import Channel
from tests.loopback.commands import register
from tests.loopback.errors import Violation
from tests.loopback.limits import LAYOUT, check_choices, check_modal
from tests.loopback.store import Store


def post(files=None, **body):
    return Store(None, lambda *event: None, lambda emoji: True).post(
        Channel(), None, body, files or {}
    )


def row(*parts):
    return {"type": 1, "components": list(parts)}


def button(custom_id="b", label="Go", **more):
    return {"type": 2, "style": 1, "custom_id": str(custom_id), "label": label, **more}


def select(count=1, placeholder="", **option):
    options = [{"label": "x", "value": str(n), **option} for n in range(count)]
    return {"type": 3, "custom_id": "s", "options": options, "placeholder": placeholder}


def text(content="x"):
    return {"type": 10, "content": content}


def form(title="Offer", fields=1, **field):
    inputs = [row({"type": 4, "custom_id": str(n), "label": "x", **field}) for n in range(fields)]
    check_modal({"title": title, "custom_id": "form", "components": inputs})


def entry(name="move", description="Move", **more):
    return {"name": name, "description": description, "type": 3, **more}


def sync(*definitions):
    return register(definitions, {}, 1)


def choices(count=1, name="x", value="x"):
    return [{"name": name, "value": value}] * count


def fields(count=1, name="x", value="x"):
    return [{"fields": choices(count, name, value)}]


LIMITS = {
    "content": (2000, lambda n: post(content="x" * n)),
    "embeds": (10, lambda n: post(embeds=[{"title": "x"}] * n)),
    "embed title": (256, lambda n: post(embeds=[{"title": "x" * n}])),
    "embed description": (4096, lambda n: post(embeds=[{"description": "x" * n}])),
    "embed footer": (2048, lambda n: post(embeds=[{"footer": {"text": "x" * n}}])),
    "embed fields": (25, lambda n: post(embeds=fields(n))),
    "field name": (256, lambda n: post(embeds=fields(name="x" * n))),
    "field value": (1024, lambda n: post(embeds=fields(value="x" * n))),
    "all embeds": (3000, lambda n: post(embeds=[{"description": "x" * n}] * 2)),
    "rows": (5, lambda n: post(components=[row(button(i)) for i in range(n)])),
    "buttons": (5, lambda n: post(components=[row(*map(button, range(n)))])),
    "beside a select": (0, lambda n: post(components=[row(select(), *map(button, range(n)))])),
    "same custom_id": (1, lambda n: post(components=[row(button())] * n)),
    "custom_id": (100, lambda n: post(components=[row(button("x" * n))])),
    "button label": (80, lambda n: post(components=[row(button(label="x" * n))])),
    "options": (25, lambda n: post(components=[row(select(n))])),
    "same value": (1, lambda n: post(components=[row(select(n, value="x"))])),
    "option label": (100, lambda n: post(components=[row(select(label="x" * n))])),
    "option value": (100, lambda n: post(components=[row(select(value="x" * n))])),
    "option description": (100, lambda n: post(components=[row(select(description="x" * n))])),
    "placeholder": (150, lambda n: post(components=[row(select(placeholder="x" * n))])),
    "layout": (40, lambda n: post(flags=LAYOUT, components=[text()] * n)),
    "layout text": (4000, lambda n: post(flags=LAYOUT, components=[text("x" * n)])),
    "layout content": (0, lambda n: post(flags=LAYOUT, components=[text()], content="x" * n)),
    "file": (10 << 20, lambda n: post({0: ("a.png", bytes(n))})),
    "files": (10, lambda n: post(dict.fromkeys(range(n), ("a.png", b"x")))),
    "alt": (
        1024,
        lambda n: post({0: ("a", b"x")}, attachments=[{"id": 0, "description": "x" * n}]),
    ),
    "form title": (45, lambda n: form("x" * n)),
    "form fields": (5, lambda n: form(fields=n)),
    "form label": (45, lambda n: form(label="x" * n)),
    "form value": (4000, lambda n: form(value="x" * n)),
    "choices": (25, lambda n: check_choices(choices(n))),
    "choice name": (100, lambda n: check_choices(choices(name="x" * n))),
    "choice value": (100, lambda n: check_choices(choices(value="x" * n))),
    "commands": (100, lambda n: sync(*(entry(f"c{i}") for i in range(n)))),
    "user commands": (15, lambda n: sync(*({"name": f"A {i}", "type": 2} for i in range(n)))),
    "users picked": (
        25,
        lambda n: post(components=[row({"type": 5, "custom_id": "u", "max_values": n})]),
    ),
    "command name": (32, lambda n: sync(entry("x" * n))),
    "description": (100, lambda n: sync(entry(description_localizations={"tr": "x" * n}))),
    "command options": (25, lambda n: sync(entry(options=[entry(f"o{i}") for i in range(n)]))),
    "command size": (
        3,
        lambda n: sync(
            entry(options=[entry(f"o{i}", choices=choices(25, "x" * 100)) for i in range(n)])
        ),
    ),
}


@pytest.mark.parametrize(("most", "attempt"), LIMITS.values(), ids=LIMITS)
def test_limit(most, attempt):
    attempt(most)
    with pytest.raises(Violation):
        attempt(most + 1)


@pytest.mark.parametrize(
    "body",
    [
        {"content": " "},
        {"components": [row()]},
        {"components": [row(select(0))]},
        {"components": [row(button(label=""))]},
        {"components": [row(button(emoji={"name": "key"}))]},
        {"content": "x", "attachments": [{"id": 0}]},
        {"content": "x", "allowed_mentions": {"parse": ["users"], "users": [1]}},
    ],
)
def test_malformed_messages(body):
    with pytest.raises(Violation):
        post(**body)


@pytest.mark.parametrize(
    "command",
    [
        entry("Move"),
        entry("my move"),
        entry(description=""),
        entry(name_localizations={"tr": "İleri".lower()}),
        entry(name_localizations={"fa": "حرکت"}),
        entry(options=[entry("a", name_localizations={"tr": "b"}), entry("b")]),
        entry(options=[entry("a"), entry("b", required=True)]),
        entry(options=[entry(choices=choices(), autocomplete=True)]),
    ],
)
def test_malformed_commands(command):
    with pytest.raises(Violation):
        sync(command)


def test_turkish_names_are_allowed():
    assert "move" in sync(entry(name_localizations={"tr": "çıkış_ğöü"}))
