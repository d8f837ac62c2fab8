"""The SCORM package, in a course that behaves as Moodle does."""

import io
import json
import re
import zipfile
from contextlib import contextmanager
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from kernellab.homework.grading.gradebook import grade
from kernellab.homework.lms.scorm import write_scorm
from kernellab.homework.problems import make_problem, personal_seed
from kernellab.lab.jobs import finish
from tests.browser.driver import Lab
from tests.browser.moodle import Moodle
from tests.browser.test_exercises import run
from tests.homework.exercises.programs import right, wrong

NAME = "week 5 </script>&"
LESSON = ["problem-slack", "hard-margin", "problem-kernel-value"]
ASSIGNMENT = {"lesson": LESSON, "homework": NAME, "predictions": "made", "calculations": "right"}
SLOW_MARKING = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.channel === "marks.earned") setTimeout(() => post.call(this, message), 800);
    else post.call(this, message);
  };
}"""


@contextmanager
def course_with(browser, package):
    """A course, and a function that gives a new browser for its student."""
    labs = []

    def new_device():
        labs.append(Lab(browser, course.url))
        return labs[-1]

    with Moodle(package) as course:
        yield course, new_device
        for lab in labs:
            lab.context.close()
    assert [fault for lab in labs for fault in course.faults_in(lab)] == []


def seed_of(course, kind):
    attempt = json.loads(course["suspend_data"])[2]
    return personal_seed(kind, f"{NAME}#{attempt}", course.student)


def answer_to(course, kind):
    return make_problem(kind, seed_of(course, kind)).answer


def expect_saved(lab, course, score):
    expect(lab(".homework")).to_contain_text(f"Saved in the course: {score}%")
    assert course["core.score.raw"] == score


def expect_unsaved(lab):
    expect(lab(".homework [role=alert]")).to_contain_text("Not saved")
    expect(lab(".homework")).not_to_contain_text("Saved in")


@pytest.fixture
def package(site):
    return write_scorm(site, ASSIGNMENT)


def test_the_page_makes_the_same_package_as_the_command(free, package):
    free.press("Teacher").press("Untick all")("summary").last.click()
    for name in "A point’s slack", "An outlier and the hard margin", "A kernel value":
        free.page.get_by_role("checkbox", name=name).check()
    free.field("Homework name (empty for a lesson in class)").fill(NAME)
    free.page.get_by_text("Or upload it").click()
    theirs = zipfile.ZipFile(io.BytesIO(free.download("Download the SCORM package")))
    ours = zipfile.ZipFile(io.BytesIO(package))
    assert [(one.filename, one.CRC) for one in theirs.infolist()] == [
        (one.filename, one.CRC) for one in ours.infolist()
    ]
    manifest = ElementTree.fromstring(theirs.read("imsmanifest.xml"))
    assert [one.get("href") for one in manifest.findall(".//{*}file")] == theirs.namelist()[1:]
    assert manifest.findtext(".//{*}item/{*}title") == f"kernellab: {NAME}"


def test_saved_is_said_only_when_the_course_has_the_score(browser, package):
    with course_with(browser, package) as (course, new_device):
        lab = course.enter(new_device())
        expect(lab.button("Not you?")).to_have_count(0)
        course.faults["track"] = "refused"
        expect_unsaved(lab.type("Your answer", answer_to(course, "slack")))
        expect_unsaved(lab.press("Try again"))
        assert course["core.score.raw"] is None and lab.inaccessible() == []
        # In one go, or the next report could get there first and take the button away.
        lab.page.expose_function("mend", course.faults.clear)
        lab.button("Try again").evaluate("button => mend().then(() => button.click())")
        expect_saved(lab, course, "33.33")

        lab.press("Next question").context.set_offline(True)
        expect_unsaved(lab.predict())
        lab.context.set_offline(False)
        expect_saved(lab, course, "66.67")
        lab.field("What did you learn?").fill("Zoë’s “γ”")
        course.leave(lab)
        assert re.fullmatch(r"00:0\d:\d\d", course["core.session_time"])
        assert (course["core.exit"], course["core.lesson_status"]) == ("suspend", "incomplete")

        lab = course.enter(new_device())
        expect(lab("#verdict")).to_contain_text("a sketch")
        expect(lab.field("What did you learn?")).to_have_value("Zoë’s “γ”")
        lab.field("Scenario").select_option("problem-kernel-value")
        expect_saved(lab.until(), course, "66.67")
        # The browser believes that it is online, but the server is out of reach.
        course.faults |= {"track": "unplugged", "imsmanifest": "unplugged"}
        lab.frame.evaluate(SLOW_MARKING)
        expect_unsaved(lab.type("Your answer", answer_to(course, "kernel-value") + 1))
        expect(lab(".stepper")).to_contain_text("Download your answers")
        book = finish(grade([("a.json", lab.download("Download my answers"))], {}))
        assert [(mark.student, mark.correct) for mark in book.marks] == [
            ("u-17", correct) for correct in (True, False, False)
        ]
        assert lab.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        course.faults.clear()
        course.leave(lab)
        assert (course["core.score.raw"], course["core.lesson_status"]) == ("66.67", "completed")


def test_a_score_is_not_lost_when_the_connection_returns_during_a_retry(browser, site):
    package = write_scorm(site, ASSIGNMENT | {"lesson": ["problem-slack"]})
    with course_with(browser, package) as (course, new_device):
        lab = course.enter(new_device())
        lab.page.wait_for_timeout(2500)  # for the report of the bookmark
        course.faults |= {"track": "unplugged", "imsmanifest": "unplugged"}
        expect_unsaved(lab.type("Your answer", answer_to(course, "slack")))

        def reconnect(route):
            lab.page.wait_for_timeout(300)  # any beacon that was sent before has failed by now
            course.faults.clear()
            route.continue_()

        lab.page.wait_for_timeout(2500)
        lab.page.route("**/imsmanifest.xml", reconnect, times=1)
        expect_saved(lab.press("Try again"), course, "100")
        assert course["core.lesson_status"] == "completed"


def test_preview_review_and_each_attempt_stand_alone(browser, site):
    package = write_scorm(site, ASSIGNMENT | {"lesson": ["problem-slack", "exercise-rbf-kernel"]})
    with course_with(browser, package) as (course, new_device):
        lab = course.enter(new_device(), preview=True).type("Your answer", 99)
        expect(lab(".homework")).to_contain_text("Nothing is recorded")
        assert lab.page.evaluate("localStorage.length") == 0

        # An attempt that the course never heard of is not lost.
        course.faults["track"] = "refused"
        expect_unsaved(course.enter(lab).type("Your answer", 99))
        assert course.attempts == [{}]
        lab.page.goto("about:blank")
        course.faults.clear()
        expect_saved(course.enter(lab), course, "0")
        seeds = [seed_of(course, "slack")]

        run(lab.press("Next question"), wrong("rbf-kernel", "sign"))
        expect(lab(".homework")).to_contain_text("2 of 2 answered")
        expect_saved(lab, course, "0")
        course.leave(lab)
        run(course.enter(lab), right("rbf-kernel"))
        expect_saved(lab, course, "50")
        course.leave(lab)

        expect(course.enter(lab)(".homework")).to_contain_text("50%. This attempt is finished")
        expect(lab(".homework [role=alert]")).to_have_count(0)

        for is_deleted in False, True:
            if is_deleted:
                course.leave(lab)
                course.attempts.clear()
            course.enter(lab, new_attempt=True)
            expect(lab(".homework")).to_contain_text("0 of 2 answered")
            assert course["core.score.raw"] is None
            expect_saved(lab.type("Your answer", answer_to(course, "slack")), course, "50")
            seeds.append(seed_of(course, "slack"))
        assert len({*seeds}) == 3


def test_outside_a_course_it_is_ordinary_homework(lab, host, package):
    host.faults["wasm"] = "held"
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        host.files = {name: archive.read(name) for name in archive.namelist()}
    lab.page.goto(host.url)
    expect(lab(".eyebrow")).to_have_text(f"Homework: {NAME}")
    lab.field("Identifier").fill("s1")
    lab.button("Start").click()
    expect(lab(".homework [role=alert]")).to_contain_text("No course system was found")
