"""The tables of old step names agree with what was released, and with today's chapters."""

from kernellab.course import moved_steps
from kernellab.course.moved_steps import MOVED, NUMBERED, name_today, step_history
from kernellab.homework.grading.records import mark_record
from kernellab.lab.jobs import finish
from tests.lab.support import CHAPTERS
from tests.released.stored import sample, unzipped

SHIPPED = {chapter.source for chapter in CHAPTERS}


def test_every_step_of_the_release_has_its_number_and_is_found_today():
    released = {chapter: list(steps.values()) for chapter, steps in sample("steps").items()}
    history = step_history(CHAPTERS, SHIPPED)
    assert (history["numbered"], history["moved"]) == (released, MOVED)
    today = {f"{chapter.id}/{step.id}" for chapter in CHAPTERS for step in chapter.chapter}
    old = {f"{chapter}/{step}" for chapter, steps in released.items() for step in steps}
    assert {name_today(name) for name in old} <= today


def test_a_teachers_copy_counts_in_its_own_order_and_keeps_its_steps(monkeypatch):
    monkeypatch.setattr(moved_steps, "MOVED", {"slack/hinge": "the-dual/hill"})
    slack, dual = (next(one for one in CHAPTERS if one.id == id_) for id_ in ("slack", "the-dual"))
    history = step_history([slack._replace(source="edited"), dual], SHIPPED)
    assert (NUMBERED.keys() - history["numbered"].keys(), history["moved"]) == ({"slack"}, {})
    assert step_history([dual], SHIPPED)["moved"] == {"slack/hinge": "the-dual/hill"}


def test_an_old_record_is_graded_under_the_present_name_of_a_moved_step():
    *_, answers, questions = finish(mark_record("zoe.json", unzipped("records")["zoe.json"]))
    for names in {one.asked.name for one in answers}, set(questions):
        assert "gaussian-processes/band" in names and "many-machines/band" not in names
