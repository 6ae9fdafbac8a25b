import os

import aiohttp
import pytest

from tests.loopback.launcher import loopback_only
from tests.luck import fix_luck


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """A test gets the same seats and deals in every run. `LUCK=anything` gives it others."""
    seed = request.node.nodeid + os.environ.get("LUCK", "")
    monkeypatch.setenv("TEST_SEED", seed)  # for a bot in a process of its own
    fix_luck(monkeypatch, seed)


@pytest.fixture(autouse=True)
def no_real_discord(monkeypatch):
    """A test that forgets to use the loopback finds no network."""
    look_up = loopback_only(aiohttp.TCPConnector._resolve_host)
    monkeypatch.setattr(aiohttp.TCPConnector, "_resolve_host", look_up)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests of the real process run together, since its loopback stands still during others."""
    for item in items:
        if "harness" in item.fixturenames:
            item.add_marker("process")
    items.sort(key=lambda item: "harness" not in item.fixturenames)
