"""A newcomer's first game, in `portside demo` and a real browser."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

pytestmark = pytest.mark.browser

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def playwright():
    """Imported late, since `make test` does not install it."""
    from playwright import sync_api

    return sync_api


@pytest.fixture
def page(playwright):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = demo.stdout.readline().split()[-1]
            with playwright.sync_playwright() as driver:
                page = driver.chromium.launch(executable_path=chromium, args=QUIET).new_page()
                page.set_default_timeout(60_000)
                page.goto(address)
                yield page
        finally:
            demo.send_signal(signal.SIGINT)


def settle(page):
    """Until the bot and its computer player have answered, and the page shows it."""
    page.wait_for_timeout(200)
    page.wait_for_function("() => window.simcordPreview.ready")


def test_cartagena_is_played_to_its_end_from_the_hand(page, playwright):
    chat = page.locator("#channel-message-list")
    last = chat.locator("article").last
    chat.get_by_role("button", name="Play Cartagena").click()
    for _ in range(300):
        settle(page)
        if "Place 1" in (text := last.inner_text()):
            break
        with suppress(playwright.TimeoutError):  # the page closes a menu when it scrolls
            if "End turn" in text:
                last.get_by_role("button", name="End turn").click(timeout=3000)
            elif "Refresh" in text and last.get_by_role("combobox").count():
                last.get_by_role("combobox").first.click(timeout=3000)
                last.get_by_role("option").first.click(timeout=3000)
            elif "My hand" in text:
                last.get_by_role("button", name="My hand").click(timeout=3000)
    assert "Place 1" in text
    assert "Your hand" not in text


def test_lashtan_is_played_to_its_end_with_hints_at_auction(page, playwright):
    chat = page.locator("#channel-message-list")
    last = chat.locator("article").last
    board = chat.get_by_role("article").filter(has=page.locator("img[alt^='Chest A']")).last
    chat.get_by_role("button", name="Play Lashtan Castle").click()
    for _ in range(200):
        settle(page)
        if "Place 1" in (text := board.inner_text()):
            break
        with suppress(playwright.TimeoutError):  # the page closes a menu when it scrolls
            if "Play it" in last.inner_text():
                last.get_by_role("button", name="Play it").click(timeout=3000)
            elif "your turn" in text:
                board.get_by_role("combobox").first.click(timeout=3000)
                board.get_by_role("option").first.click(timeout=3000)
            elif "Waiting for" in text:
                board.get_by_role("button", name="Hint").click(timeout=3000)
            else:
                page.wait_for_timeout(1000)
    assert "Place 1" in text
    assert board.locator("img[alt^='Chest A']").evaluate("picture => picture.naturalWidth") >= 800
