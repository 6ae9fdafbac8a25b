"""What an interaction's token can do."""

from tests.loopback.errors import Violation
from tests.loopback.rate_limits import WEBHOOKS
from tests.loopback.routes.router import Router

router = Router()
MESSAGE = r"/webhooks/\d+/(\w+)/messages/(@original|\d+)"


@router.route(r"POST /interactions/\d+/(\w+)/callback", limit=None)
def callback(discord, body, files, token):
    if token not in discord.interactions:
        raise Violation("expired token", 404, 10062, "Unknown interaction")
    return discord.interactions[token].callback(body, files)


@router.route(r"POST /webhooks/\d+/(\w+)", WEBHOOKS)
def follow_up(discord, body, files, token):
    return _interaction(discord, token).follow_up(body, files).payload()


@router.route(f"GET {MESSAGE}", WEBHOOKS)
def get_answer(discord, body, files, token, name):
    return _interaction(discord, token).message(name).payload()


@router.route(f"PATCH {MESSAGE}", WEBHOOKS)
def edit_answer(discord, body, files, token, name):
    interaction = _interaction(discord, token)
    discord.rate_limits.check_edit(message := interaction.message(name))
    return interaction.edit(message, body, files).payload()


@router.route(f"DELETE {MESSAGE}", WEBHOOKS)
def delete_answer(discord, body, files, token, name):
    discord.store.delete(_interaction(discord, token).message(name))


def _interaction(discord, token):
    if token not in discord.interactions:
        raise Violation("expired token", 401, 50027, "Invalid Webhook Token")
    return discord.interactions[token]
