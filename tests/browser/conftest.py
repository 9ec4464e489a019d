import os

import pytest
from playwright.sync_api import sync_playwright

from scripts.programs import find_chromium
from tests.browser.kit import DESKTOP, PHONE

FLAGS = [
    "--disable-quic",
    "--js-flags=--min-semi-space-size=64",  # most pages close before their first collection
]
if "SCREENSHOTS" not in os.environ:  # no test looks at pixels, so they get no memory
    FLAGS.append("--force-gpu-mem-available-mb=0")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)


@pytest.fixture
def visit(browser):
    """Opens an address as a new person. No page may throw, or ask anything of another host.

    With reduced motion the page jumps to each position, which keeps most tests quick.
    """
    contexts, trouble = [], []

    def visit(url, size=DESKTOP, errors=trouble, prepare=None, motion="reduce", scheme="light"):
        def logged(message):
            if message.type == "error":  # as the policy's refusal of another host is
                (trouble if "Content Security" in message.text else errors).append(message.text)

        how = {"has_touch": size == PHONE, "reduced_motion": motion, "color_scheme": scheme}
        context = browser.new_context(viewport=size, **how)
        contexts.append(context)
        context.on("weberror", lambda thrown: trouble.append(thrown.error))
        context.on("console", logged)
        page = context.new_page()
        page.on("framenavigated", lambda to: "//127.0.0.1:" in to.url or trouble.append(to.url))
        if prepare:
            prepare(page)
        assert "default-src 'self';" in page.goto(url).headers["content-security-policy"]
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []
