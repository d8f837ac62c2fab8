"""Every test fails on a console error, or on a request to another origin."""

import pytest
from playwright.sync_api import expect, sync_playwright

from kernellab.desktop.site import site_files
from tests.browser.driver import Lab, launch
from tests.browser.host import Host

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site():
    return site_files()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Python's WebAssembly afresh for each short test costs more than it saves.
    # The shell is the same engine with no window round it, which saves a third of the time.
    flag, shell = "--js-flags=--liftoff-only", "chromium-headless-shell"
    with launch(playwright, flag, usual=shell) as launched:
        yield launched


@pytest.fixture
def host(site):
    with Host(dict(site)) as serving:
        yield serving


@pytest.fixture
def new_lab(browser, host):
    labs = []

    def make(url=host.url, browser=browser, **options):
        labs.append(Lab(browser, url, **options))
        return labs[-1]

    yield make
    for lab in labs:
        lab.context.close()
    assert [error for lab in labs for error in lab.errors] == []


@pytest.fixture
def lab(new_lab):
    return new_lab()


@pytest.fixture(scope="module")
def _module_lab(browser, site):
    with Host(site) as host:
        lab = Lab(browser, host.url)
        yield lab
        lab.context.close()


@pytest.fixture
def free(_module_lab):
    """A lab in free play that a module's tests share, so that Python starts once."""
    lab = _module_lab.open("dataset=blank")
    lab.page.keyboard.press("Escape")
    lab.page.evaluate("scrollTo(0, 0)")
    lab.errors.clear()
    yield lab
    assert lab.errors == []
