"""Pages are opened in Chromium. A test fails if one logs anything, or asks for anything."""

import pytest
from helpers import chromium
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    path = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Open a file in a fresh profile, after running any script. Options are Playwright's."""
    contexts, troubles = [], []

    def opened(path, script="", size=(1280, 720), **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(viewport=viewport, offline=True, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.add_init_script(script)
        page.on("pageerror", troubles.append)
        page.on("console", lambda message: troubles.append(message.text))
        page.on("request", lambda it: it.is_navigation_request() or troubles.append(it.url))
        page.goto(path.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert troubles == []
