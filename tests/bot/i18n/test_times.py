import pytest

from bot.i18n.times import UnclearTime, read_time

NOW = 1_800_000_000
WAITS = {
    120: ["in 2 hours", "2h", " IN TWO HOURS\r\n", "2 saat sonra", "iki saate", "۲ ساعت دیگه"],
    90: ["1h30m", "1.5 hours", "an hour and a half", "bir buçuk saat", "1,5 saat", "یک ساعت و نیم"],
    30: ["half an hour", "30 mins", "30m", "YARIM SAAT SONRA", "30 dk", "نیم ساعت دیگر"],
    10: ["ten minutes from now", "on dakika içinde", "ده دقیقه بعد"],
    25 * 60: ["1 day, 1 hour", "1d 1h", "1 gün 1 saat", "یک روز و یک ساعت"],
    7 * 24 * 60: ["in a week", "7 days", "bir hafta sonra", "یه هفته دیگه"],
}


@pytest.mark.parametrize(("text", "minutes"), [(t, m) for m, texts in WAITS.items() for t in texts])
def test_a_wait_is_read_in_any_language(text, minutes):
    assert read_time(text, NOW) == NOW + 60 * minutes


@pytest.mark.parametrize("text", ["<t:1800003600>", " <t:1800003600:F> ", "<t:1800003600:R>"])
def test_discords_timestamp_is_read(text):
    assert read_time(text, NOW) == NOW + 3600


@pytest.mark.parametrize(
    "text",
    [
        "",
        "in",
        "2",
        "20:00",
        "8pm",
        "saat 8",
        "ساعت ۸",
        "tomorrow",
        "-2 hours",
        "1.25 hours",
        "2 hours ago",
        "2 saat önce",
        "3 months",
        "<t:soon>",
    ],
)
def test_nothing_else_is_guessed_at(text):
    with pytest.raises(UnclearTime):
        read_time(text, NOW)
