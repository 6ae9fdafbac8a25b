"""What Discord's client sends for a button, a select or a form, and only if it would."""

from tests.loopback.commands import resolved
from tests.loopback.limits import BUTTON, LABEL, RADIO, ROW, SELECT, TEXT_INPUT, USER_SELECT


def press(message, name):
    """`name` is a button's label or custom_id."""
    for button in message.buttons:
        if name in (button.get("label"), button.get("custom_id")) and not button.get("disabled"):
            return {"component_type": BUTTON, "custom_id": button["custom_id"]}
    raise ValueError(f"no button {name!r} among {message.buttons}")


def pick(message, names, custom_id):
    """`names` are options' labels or values. The first select that has them all is used."""
    for select in message.selects:
        values = _values(select, names)
        if None not in values and custom_id in (None, select["custom_id"]):
            if not _takes(select, values):
                break
            return {"component_type": SELECT, "custom_id": select["custom_id"], "values": values}
    raise ValueError(f"no select offers {names} among {message.selects}")


def pick_users(message, users, custom_id):
    for select in message.user_selects:
        if custom_id in (None, select["custom_id"]) and _takes(select, users):
            return {
                "component_type": USER_SELECT,
                "custom_id": select["custom_id"],
                "values": [str(user.id) for user in users],
                "resolved": resolved(users, message.channel.guild),
            }
    raise ValueError(f"no select takes {users} among {message.user_selects}")


def fill(modal, answers):
    """`answers` go to the fields in order. Text fields beyond them keep what they show."""
    answers = iter(answers)

    def filled(part):
        kind = part["type"]
        if kind == ROW:
            return {"type": ROW, "components": [filled(each) for each in part["components"]]}
        if kind == LABEL:
            return {"type": LABEL, "component": filled(part["component"])}
        if "custom_id" not in part:
            return {"type": kind}
        answer = next(answers, part.get("value") or "")
        return {"type": kind, "custom_id": part["custom_id"], **_answer(part, answer)}

    return {"custom_id": modal["custom_id"], "components": [filled(p) for p in modal["components"]]}


def _answer(field, answer):
    if field["type"] in (SELECT, RADIO):
        values = _values(field, [answer] if answer else [])
        if None in values or (field.get("required", True) and not values):
            raise ValueError(f"{answer!r} is not offered by {field}")
        return (
            {"values": values} if field["type"] == SELECT else {"value": next(iter(values), None)}
        )
    if field["type"] == TEXT_INPUT and (answer or field.get("required", True)):
        least, most = field.get("min_length") or 1, field.get("max_length") or 4000
        if not least <= len(answer) <= most:
            raise ValueError(f"{answer!r} does not fit {field}")
    return {"value": answer}


def _takes(select, values):
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    return not select.get("disabled") and least <= len(values) <= most


def _values(select, names):
    known = {o[key]: o["value"] for key in ("label", "value") for o in select["options"]}
    return [known.get(name) for name in names]
