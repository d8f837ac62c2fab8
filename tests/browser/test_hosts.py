"""Awkward hosts, and no network. Every test's site is under a sub-path with a space in it."""

import pytest
from playwright.sync_api import expect

from kernellab.desktop.site import build_site, site_files
from tests.browser.driver import ROOT
from tests.browser.host import Host

CONTROLLED = "() => navigator.serviceWorker.controller?.state === 'activated'"


def test_a_sandboxed_frame_on_plain_http_with_blocked_storage_and_wrong_types(new_lab, site):
    types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
    with Host(site, types=types) as host, Host({}) as course:
        url = host.url.replace("127.0.0.1", "lab.test")
        sandbox = "allow-scripts allow-same-origin"
        course.files["index.html"] = (
            f'<link rel="icon" href="data:,"><iframe src="{url}" sandbox="{sandbox}" '
            'width="1200" height="740"></iframe>'
        ).encode()
        lab = new_lab(url)
        lab.origins.add(f"course.test:{course.server_port}")
        lab.context.add_init_script(
            """Object.defineProperty(window, "localStorage", {
                 get() { throw new DOMException("Blocked", "SecurityError"); } })"""
        )
        lab.page.goto(course.url.replace("127.0.0.1", "course.test"))
        lab.frame = lab.page.frames[1]
        assert lab.frame.evaluate("isSecureContext") is False
        lab.until().predict(1)
        expect(lab("#verdict")).to_have_attribute("data-correct", "true")
        lab.press("Share").press("Copy Link")
        expect(lab("dialog")).to_contain_text("now press Ctrl+C")


def test_the_policy_refuses_injected_scripts_and_other_origins(free):
    refused = free.page.evaluate(
        """async () => {
          const refused = [];
          addEventListener("securitypolicyviolation", e => refused.push(e.effectiveDirective));
          const script = document.createElement("script");
          script.text = "window.injected = true";
          document.body.append(script);
          await fetch(location.href.replace("127.0.0.1", "lab.test")).catch(() => {});
          while (refused.length < 2) await new Promise(requestAnimationFrame);
          return [...refused, "injected" in window];
        }"""
    )
    assert refused == ["script-src-elem", "connect-src", False]
    assert all("Content Security Policy" in error for error in free.errors)
    free.errors.clear()


def test_from_a_file_it_says_what_to_do(new_lab, tmp_path):
    build_site(tmp_path)
    lab = new_lab((tmp_path / "index.html").as_uri())
    lab.page.goto(lab.url)
    expect(lab.until("error")("#from-file")).to_be_visible()


@pytest.mark.parametrize("missing", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told_so(lab, missing):
    lab.page.add_init_script(f"delete window.{missing}")
    lab.page.goto(lab.url)
    expect(lab.until("error")("#too-old")).to_be_visible()


def test_it_works_offline_and_a_deployment_is_replaced_whole(lab, host):
    old = lab.open()("#question").inner_text()
    lab.page.wait_for_function(CONTROLLED)
    lab.context.new_cdp_session(lab.page).send("Network.clearBrowserCache")
    host.faults[""] = "unplugged"
    expect(lab.reload().predict(1)("#verdict")).to_have_attribute("data-correct", "true")
    lab.press("Ask again")

    def check_for_update():
        return lab.page.evaluate(
            """async () => {
              const registration = await (await navigator.serviceWorker.ready).update();
              const worker = registration.installing ?? registration.waiting ?? registration.active;
              while (!["activated", "redundant"].includes(worker.state))
                await new Promise(changed => (worker.onstatechange = changed));
              return worker.state;
            }"""
        )

    new = site_files(ROOT / "tests/fixtures/v1")
    host.files, host.faults = host.files | {"sw.js": new["sw.js"]}, {}  # half uploaded
    assert check_for_update() == "redundant"
    host.faults[""] = "unplugged"
    expect(lab.reload()("#question")).to_have_text(old)

    host.files, host.faults = new, {}
    assert check_for_update() == "activated"
    host.faults[""] = "unplugged"
    lab.page.goto("about:blank")
    expect(lab.open()("#question")).to_contain_text("Which kernel gets more")
