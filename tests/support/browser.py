"""The machine's own Chromium, driven by Playwright."""

import contextlib

from playwright.sync_api import sync_playwright

from tests.support.programs import program

QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@contextlib.contextmanager
def chromium():
    path = program("chromium")
    with (
        sync_playwright() as playwright,
        contextlib.closing(playwright.chromium.launch(executable_path=path, args=QUIET)) as browser,
    ):
        yield browser
