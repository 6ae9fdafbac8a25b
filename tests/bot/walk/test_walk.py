import os

import pytest

from bot.delivery.reply import Reply
from tests.bot.promises.planting import nothing
from tests.bot.promises.watcher import BrokenPromise
from tests.bot.walk.walk import walk


@pytest.mark.parametrize("seed", ["one", "two", "three"])
async def test_a_short_walk_breaks_no_promise(seed, tmp_path):
    report = await walk(seed + os.environ.get("LUCK", ""), 100, tmp_path)
    print("Never reached:", *sorted(report.unreached))
    assert report.started and report.endings


async def test_a_failure_tells_its_seed_and_its_steps(tmp_path, monkeypatch):
    monkeypatch.setattr(Reply, "note", nothing)
    with pytest.raises(BrokenPromise, match="Answered") as failure:
        await walk("planted", 100, tmp_path)
    *steps, advice = failure.value.__notes__[0].splitlines()
    assert "slash play" in steps[0]
    assert str(failure.value).startswith(f"After: {steps[-1].split(maxsplit=1)[1]}")
    assert "--steps 100 planted" in advice
