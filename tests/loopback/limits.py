"""Discord's limits on messages, forms and suggestions."""

from tests.loopback.errors import Violation, distinct, require, sized

ROW = 1
BUTTON = 2
SELECT = 3
TEXT_INPUT = 4
USER_SELECT = 5
SECTION = 9
TEXT = 10
GALLERY = 12
LABEL = 18
RADIO = 21
LINK = 5
LAYOUT = 1 << 15  # the flag of Components V2
FILE_BYTES = 10 << 20
REQUEST_BYTES = 25 << 20


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("component", "accessory") if key in component)


def check_message(message):
    sized("content", message.content, 2000)
    _check_embeds(message.embeds)
    _check_attachments(message.attachments)
    _check_components(message.components)
    if message.flags & LAYOUT:
        parts = list(walk(message.components))
        require(not message.content and not message.embeds, "a layout has no content or embeds")
        sized("layout", parts, 40)
        sized("layout text", "".join(part.get("content", "") for part in parts), 4000)
    else:
        sized("components", message.components, 5)
        require(all(row["type"] == ROW for row in message.components), "components go in rows")
    if not (message.content.strip() or message.embeds or message.attachments or message.components):
        raise Violation("payload", 400, 50006, "Cannot send an empty message")


def check_modal(modal):
    sized("title", modal.get("title"), 45, 1)
    sized("custom_id", modal.get("custom_id"), 100, 1)
    sized("modal components", modal.get("components"), 5, 1)
    _check_components(modal["components"])
    for part in walk(modal["components"]):
        require(part["type"] != BUTTON, "a modal holds no buttons")
        require(not part.get("disabled"), "a modal holds nothing disabled")


def check_choices(choices):
    sized("choices", choices, 25)
    for choice in choices:
        for name in (choice["name"], *(choice.get("name_localizations") or {}).values()):
            sized("choice name", name, 100, 1)
        sized("choice value", str(choice["value"]), 100)


def _check_embeds(embeds):
    sized("embeds", embeds, 10)
    texts = []
    for embed in embeds:
        fields = embed.get("fields", ())
        sized("embed fields", fields, 25)
        texts += [
            ("title", embed.get("title"), 256),
            ("description", embed.get("description"), 4096),
            ("footer", embed.get("footer", {}).get("text"), 2048),
            ("author", embed.get("author", {}).get("name"), 256),
            *(("field name", field["name"], 256) for field in fields),
            *(("field value", field["value"], 1024) for field in fields),
        ]
    for what, text, most in texts:
        sized(f"embed {what}", text, most)
    sized("embed text", "".join(text or "" for _, text, _ in texts), 6000)


def _check_attachments(attachments):
    sized("attachments", attachments, 10)
    for attachment in attachments:
        sized("alt text", attachment.alt, 1024)
        if attachment.size > FILE_BYTES:
            raise Violation("payload", 413, 40005, "Request entity too large")


def _check_components(components):
    parts = list(walk(components))
    distinct("custom_ids", [part["custom_id"] for part in parts if "custom_id" in part])
    for part in parts:
        if "custom_id" in part:
            sized("custom_id", part["custom_id"], 100, 1)
        if check := _CHECKS.get(part["type"]):
            check(part)


def _check_row(row):
    buttons_only = all(part["type"] == BUTTON for part in row["components"])
    sized("row", row["components"], 5 if buttons_only else 1, 1)


def _check_button(button):
    sized("button label", button.get("label"), 80, 0 if button.get("emoji") else 1)
    is_link = button["style"] == LINK
    require(is_link == ("url" in button) != ("custom_id" in button), "a url or a custom_id")
    sized("button url", button.get("url"), 512)
    _check_emoji(button.get("emoji"))


def _check_select(select):
    options = select.get("options")
    sized("select options", options, 25, 1)
    sized("placeholder", select.get("placeholder"), 150)
    distinct("option values", [option["value"] for option in options])
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(0 <= least <= most <= len(options), "min_values and max_values do not fit the options")
    require(sum(bool(o.get("default")) for o in options) <= most, "too many default options")
    for option in options:
        sized("option label", option["label"], 100, 1)
        sized("option value", option["value"], 100, 1)
        sized("option description", option.get("description"), 100)
        _check_emoji(option.get("emoji"))


def _check_user_select(select):
    sized("placeholder", select.get("placeholder"), 150)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(0 <= least <= most <= 25 and most, "min_values and max_values are out of range")


def _check_text_input(field):
    sized("input label", field.get("label"), 45)
    sized("input placeholder", field.get("placeholder"), 100)
    most = field.get("max_length") or 4000
    require(most <= 4000, "max_length is over 4000")
    sized("input value", field.get("value"), most)


def _check_label(label):
    sized("label", label.get("label"), 45, 1)
    sized("label description", label.get("description"), 100)


def _check_emoji(emoji):
    require(not emoji or emoji.get("id") or not emoji["name"].isascii(), f"invalid emoji {emoji}")


_CHECKS = {
    ROW: _check_row,
    BUTTON: _check_button,
    SELECT: _check_select,
    USER_SELECT: _check_user_select,
    TEXT_INPUT: _check_text_input,
    LABEL: _check_label,
    SECTION: lambda section: sized("section", section["components"], 3, 1),
    GALLERY: lambda gallery: sized("gallery", gallery["items"], 10, 1),
    RADIO: lambda group: sized("radio group", group["options"], 10, 2),
}
