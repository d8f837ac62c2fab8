"""Every test fails on a console error, or on a request to another origin."""

from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from kernellab.desktop.site import site_files
from tests.browser.driver import Lab, launch
from tests.browser.host import Host
from tests.browser.shared import SharedPython

# The same engine with no window round it, which saves a third of the time.
SHELL = "chromium-headless-shell"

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
    with launch(playwright, "--js-flags=--liftoff-only", usual=SHELL) as launched:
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


@pytest.fixture(scope="session")
def pythons(playwright, site):
    """One for each name, started when it is first asked for."""
    # Each test's page then finds the renderer running, and the page's script compiled.
    with launch(playwright, "--process-per-site", usual=SHELL) as browser, Host(site) as host:
        yield cache(lambda name: SharedPython(browser, host))


@pytest.fixture
def lab(request, pythons):
    """A test that asks for `host` too gets a Python of its own, to watch start or to break."""
    if "host" in request.fixturenames:
        yield request.getfixturevalue("new_lab")()
        return
    with pythons("test").lab() as lab:
        yield lab
    assert lab.errors == []


@pytest.fixture
def lab_on(request):
    """A lab on a device. Only one with a touch screen needs a browser context of its own."""

    def make(device):
        if device.keys() != {"viewport"}:
            return request.getfixturevalue("new_lab")(**device)
        lab = request.getfixturevalue("lab")
        lab.page.set_viewport_size(device["viewport"])
        return lab

    return make


@pytest.fixture(scope="module")
def _module_lab(pythons):
    with pythons("module").lab() as lab:
        yield lab


@pytest.fixture
def free(_module_lab):
    """A lab in free play that a module's tests share."""
    lab = _module_lab.open("dataset=blank")
    lab.page.keyboard.press("Escape")
    lab.page.evaluate("scrollTo(0, 0)")
    lab.errors.clear()
    yield lab
    assert lab.errors == []
