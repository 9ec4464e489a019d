import pytest
from playwright.sync_api import sync_playwright

from scripts.browser import launch

DESKTOP = {"width": 1440, "height": 900}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens an address as a new person. No page may throw, or ask anything of another host."""
    contexts, trouble = [], []

    def visit(url, size=DESKTOP, errors=trouble):
        contexts.append(browser.new_context(viewport=size))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on(
            "request", lambda request: "//127.0.0.1:" in request.url or trouble.append(request.url)
        )
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []
