import re

import pytest
from playwright.sync_api import sync_playwright

_OFF_LOOPBACK = re.compile(r"^https?://(?!(127\.0\.0\.1|localhost)[:/])")


@pytest.fixture(scope="module")
def browser(find_program):
    # Not for the whole session: Playwright's event loop would trip Django's checks in other tests.
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_program("chromium"), args=["--disable-gpu", "--disable-quic"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, site):
    """Opens a page for a new visitor. Options are those of Playwright's `new_context`."""
    contexts, errors = [], []

    def open_page(**options):
        context = browser.new_context(
            **{"base_url": site.url, "service_workers": "block"} | options
        )
        context.route(_OFF_LOOPBACK, lambda route: route.abort())
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
