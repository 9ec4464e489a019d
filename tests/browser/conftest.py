import pytest
from playwright.sync_api import sync_playwright

from scripts.programs import launch
from tests.browser.kit import DESKTOP, PHONE


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens an address as a new person. No page may throw, or ask anything of another host.

    With reduced motion the page jumps to each position, which keeps most tests quick.
    """
    contexts, trouble = [], []

    def visit(url, size=DESKTOP, errors=trouble, prepare=None, motion="reduce", scheme="light"):
        how = {"has_touch": size == PHONE, "reduced_motion": motion, "color_scheme": scheme}
        contexts.append(browser.new_context(viewport=size, **how))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on(
            "request", lambda request: "//127.0.0.1:" in request.url or trouble.append(request.url)
        )
        if prepare:
            prepare(page)
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []
