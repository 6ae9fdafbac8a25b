"""Our controls as discord.py's."""

from bot.delivery.components import view
from bot.i18n.catalogue import Words, language
from bot.messages.message import Choice, Select


async def test_the_same_choice_in_a_new_list_is_one_that_no_client_has_ticked():
    say = Words(language("en"))
    lists = [Select("Rent", code, [Choice("40%", "40%")]) for code in ("act:1:1", "act:1:2")]
    first, second = (view([each], say).children[0].options[0].value for each in lists)
    assert first != second
