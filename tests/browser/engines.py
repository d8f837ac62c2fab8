"""The student's path in Firefox and WebKit. docs/architecture.md gives the command to run it."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.desktop import trained

NOTE_ERRORS = b"""
window.errors = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, (event) => errors.push(`${type} ${event.message ?? event.reason}`));
console.error = (...words) => errors.push(words.join(" "));
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH."
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_students_path(start, host, tmp_path):
    host.files["errors.js"] = NOTE_ERRORS
    first = b'<script src="errors.js"></script><script defer'
    host.files["index.html"] = host.files["index.html"].replace(b"<script defer", first)

    def find(selector):
        return WebDriverWait(driver, 60).until(
            lambda _: driver.find_element("css selector", selector)
        )

    def click(selector):
        find(selector).click()
        find("html[data-state=ready]")

    def readout(name):
        find("html[data-state=ready]")
        return float(find(f"output[name={name}]").get_attribute("data-value"))

    with start() as driver:
        driver.set_window_size(1366, 900)
        driver.get(host.url)
        click("[name=answer][value=poly]")
        click("[type=submit]")
        assert find("#verdict").get_attribute("data-correct") == "true"
        click(".stepper .primary")
        click(".stepper .primary")
        find("[aria-label='Lower the points']")
        driver.save_screenshot(tmp_path / "lifted.png")
        assert readout("support_vectors") == 7

        margin = readout("margin")
        find("#input-space .picture").send_keys("s", Keys.DELETE)
        assert readout("margin") != margin
        click("[aria-label='Add points: Class −1']")
        ActionChains(driver).click(find("#input-space .picture")).perform()
        assert readout("train_accuracy") < 1

        for tab, part in [("trick", "#explicit"), ("matrix", "#psd"), ("training", "#dual")]:
            click(f"#tab-{tab}")
            assert find(part).text
        driver.save_screenshot(tmp_path / "tab.png")
        assert driver.execute_script("return errors") == []

        driver.refresh()
        assert "Lift the points" in find(".guide").text
        driver.execute_script("location.hash = 'dataset=penguins&view=projection'")
        find("[name=dataset][value=penguins]:checked")
        assert readout("margin") == pytest.approx(trained(dataset="penguins").model.margin_)
        assert driver.execute_script("return errors") == []
