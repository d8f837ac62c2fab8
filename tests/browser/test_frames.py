"""The lab inside a course's page, on another site."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host, framing


@pytest.mark.parametrize("sandbox", ["allow-scripts allow-same-origin", None], ids=str)
def test_a_student_can_hand_in_and_take_back_from_a_frame(new_lab, host, sandbox):
    with Host(framing(f"{host.url}#homework=w&scenario=xor-lift", sandbox)) as course:
        lab = new_lab()
        lab.origins.add(f"course.test:{course.server_port}")
        lab.page.goto(course.url.replace("127.0.0.1", "course.test"))
        lab.frame = lab.page.frames[1]
        lab.until().type("Identifier", "s1").predict(2)
        expect(lab(".homework")).to_contain_text("Download them before you go")
        saved = lab.press("Download my answers") if sandbox else lab.download("Download my answers")
        text = lab.field("The file’s text").input_value()
        assert json.loads(text)["answers"][0]["answer"] == "product"
        assert sandbox or saved.decode() == text

        while lab.button("Dismiss").count():
            lab.button("Dismiss").first.click()
            lab.until()
        drawn = lab.add_points(3).link()["edits"]
        assert "edits" not in lab.back(2).press("Undo").link()
        assert lab.press("Redo").press("Redo").press("Redo").link()["edits"] == drawn

        lab.press("Export").press("Input space (PNG)")
        expect(lab("dialog img")).to_be_visible()
        lab.press("scikit-learn script")
        expect(lab("dialog textarea")).to_have_value(re.compile("from sklearn.svm import SVC"))
        lab.errors[:] = [error for error in lab.errors if "allow-downloads" not in error]
