"""A source of luck that the tests leave unseeded would make them fail now and then."""

from pathlib import Path

from tests.luck import DRAW_LOTS

ROOT = Path(__file__).parents[1]
ONLY_MAKE_NAMES = {"bot.demo.server", "bot.framework.game_questions"}


def test_every_module_that_draws_lots_is_seeded():
    sources = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("portside/**/*.py")]
    drawing = {
        ".".join(source.relative_to(ROOT).with_suffix("").parts)
        for source in sources
        if "import secrets" in source.read_text(encoding="utf-8")
    }
    assert drawing - ONLY_MAKE_NAMES == set(DRAW_LOTS)
