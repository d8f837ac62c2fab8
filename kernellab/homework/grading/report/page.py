"""The report as HTML. It has no script, and loads nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from kernellab.course.plain import as_plain
from kernellab.course.questions.base import lettered
from kernellab.homework.grading.gradebook import Script
from kernellab.homework.grading.records import Asked, GradedAnswer
from kernellab.homework.grading.report.anonymity import Anonymiser, bare_code
from kernellab.homework.grading.report.links import Site, fit_in_one_lesson
from kernellab.homework.grading.report.misconceptions import Findings, Misconception, Occurrence
from kernellab.homework.grading.report.overlay import overlays
from kernellab.homework.grading.report.styles import RULES, STANDALONE
from kernellab.homework.grading.report.tallies import Bar, Response, Tally, tally_answers
from kernellab.homework.markup import Content, Html, tag
from kernellab.homework.problems import KINDS, make_problem
from kernellab.lab.formats import plural

# By these lines, the command knows a file that it may replace.
START = "<!doctype html>\n<!-- A class report, written by kernellab -->\n"
HEAD = """<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
"""
UNFOLDED = 8  # misconceptions; the rarer ones start folded
CODE_TRIED = 20  # the shortest programs, among which an example is looked for


class ClassReport(TypedDict):
    """The lab's page cannot hold a <style> element, so it is given the file's two parts as well."""

    file: str
    body: str
    styles: str


def _share(count: int, total: int) -> Html:
    """Return the count and its percentage, which is never rounded to 0 or to 100."""
    percent = int(100 * count / total + 0.5)
    text = "<1%" if count and not percent else f"{min(percent, 99 + (count == total))}%"
    return tag("p.count", tag("span.soft", f"{count:,} of {total:,} "), tag("strong", text))


def _bar(bar: Bar, total: int) -> Html:
    layers = {"wrong": bar.answers, "right": bar.right}
    rectangles = [tag(f"rect.{name}", width=size, height=1) for name, size in layers.items()]
    rectangles.append(tag("rect.sure", x=bar.right, width=bar.certain, height=1))
    shape = {"viewBox": f"0 0 {total} 1", "preserveAspectRatio": "none"}
    return tag("svg.bar", rectangles, aria_hidden="true", **shape)


def _certain(count: int) -> Content:
    return [" ", tag("span.certain", f"{count:,}\xa0wrong\xa0and\xa0certain")] if count else None


def _answer_row(bar: Bar, letter: Content, total: int) -> Html:
    # With data of their own, an option may be right for only some students.
    tick = tag("span.tick", " ✓" if bar.right == bar.answers else f" ✓ for {bar.right:,}")
    label = tag("p", letter, bar.label, tick if bar.right else None, _certain(bar.certain))
    return tag("div.row", label, _bar(bar, total), _share(bar.answers, total))


def _how_many(found: Occurrence) -> str:
    return f"{len(found.responses):,} of {len(found.tally.responses):,}"


def _link(text: str, address: str) -> Html:
    return tag("a", text, href=address, target="_blank", rel="noreferrer")


def _kind(asked: Asked) -> str:
    if asked.is_prediction:
        return "Open question" if asked.is_written else "Poll" if asked.is_poll else "Prediction"
    return "Code" if asked.is_code else "Calculation"


def _question_text(answer: GradedAnswer, site: Site) -> str:
    if kind := answer.asked.calculation:
        statement = make_problem(kind, answer.mark.seed).statement
        return as_plain(site.notation_for(kind).markdown(statement))
    return answer.asked.text


def _in_site_notation(answer: GradedAnswer, site: Site) -> GradedAnswer:
    """Reword a calculation's answer. A record carries the notation of its chapters only."""
    if not (kind := answer.asked.calculation):
        return answer
    words, mark = site.notation_for(kind).words, answer.mark
    answer = answer._replace(
        asked=answer.asked._replace(title=words(answer.asked.title)),
        mark=mark._replace(answer=words(mark.answer), right_answer=words(mark.right_answer)),
    )
    renamed = {slip: words(name) for name, slip in answer.mistakes}
    return answer.with_mistakes(answer.mistakes, renamed) if renamed else answer


class _Writer:
    def __init__(self, findings: Findings, site: Site, anonymiser: Anonymiser | None) -> None:
        """With no `anonymiser`, the report names students."""
        self.findings, self.site, self.anonymiser = findings, site, anonymiser

    def _anonymised(self, text: str) -> str:
        return self.anonymiser.text(text) if self.anonymiser else text

    def _step_link(self, found: Occurrence) -> Html:
        destination = self.site.locate(found.step, found.tally.asked)
        return _link(destination.title, self.site.link(destination))

    def _code_example(self, responses: Sequence[Response]) -> Content:
        """Return the shortest program, which shows the mistake best."""
        programs = {one.answer.mark.answer.partition("\n\n")[2] for one in responses}
        shortest = sorted(programs, key=lambda code: (len(code), code))[:CODE_TRIED]
        code = next(filter(None, map(bare_code, shortest)), "")
        return tag("pre", self._anonymised(code)) if code else "None of it can be shown."

    def _example(self, found: Occurrence) -> dict[str, Content]:
        if found.tally.asked.is_code:
            return {
                "Exercise": found.tally.asked.title,
                "Code": self._code_example(found.responses),
            }
        # Not the first student's, or every example would be from the top of the class list.
        answers = (one.answer for one in found.responses)
        answer = min(answers, key=lambda one: (len(one.mark.answer), one.mark.seed))
        return {
            "Question": _question_text(answer, self.site),
            "Answer given": tag("strong", answer.mark.answer),
            "Right answer": answer.mark.right_answer,
        }

    def _misconception(self, one: Misconception, is_open: bool) -> Html:
        facts = self._example(one.occurrences[0])
        places = (f"{found.tally.asked.title} ({_how_many(found)})" for found in one.occurrences)
        facts["Made in"] = "; ".join(places)
        if not self.anonymiser:
            made = (response for found in one.occurrences for response in found.responses)
            facts["Students"] = ", ".join(sorted({response.script.name for response in made}))
        terms = ([tag("dt", term), tag("dd", fact)] for term, fact in facts.items())
        example = tag("summary", "Example"), tag("dl.example", terms)
        bar = _bar(Bar(one.name, one.students, 0, one.certain), one.out_of)
        kinds = " and ".join(dict.fromkeys(_kind(found.tally.asked) for found in one.occurrences))
        return tag(
            "li",
            tag("div.row", tag("h3", one.name), bar, _share(one.students, one.out_of)),
            tag(
                "p",
                tag("span.soft", f"{kinds.capitalize()}. Taught in "),
                self._step_link(one.occurrences[0]),
                _certain(one.certain),
            ),
            tag("details", example, **({"open": ""} if is_open else {})),
        )

    def _ranking(self) -> Iterator[Html]:
        yield tag("h2.first", "Misconceptions, the commonest first")
        ranked = self.findings.misconceptions
        items = [self._misconception(one, not rank) for rank, one in enumerate(ranked)]
        if not items:
            yield tag("p", "No answer shows a known mistake.")
            return
        yield tag("ol.ranking", items[:UNFOLDED])
        if rarer := items[UNFOLDED:]:
            summary = tag("summary", plural(len(rarer), "rarer misconception"))
            yield tag("details.rarer", summary, tag("ol.ranking", rarer, start=UNFOLDED + 1))

    def _unknown(self) -> Content:
        items = [
            tag(
                "li",
                tag("strong", _how_many(found)),
                f" in “{found.tally.asked.title}”. ",
                tag("span.soft", "Taught in "),
                self._step_link(found),
                _certain(sum(one.is_confidently_wrong for one in found.responses)),
            )
            for found in self.findings.unknown
        ]
        heading = tag("h2", "Wrong answers that match no known mistake")
        return [heading, tag("ul.unknown", items)] if items else None

    def _teaching_again(self) -> tuple[Content, Content]:
        """Return the buttons for the top of the page, and the section that explains them."""
        site, weak = self.site, self.findings.weak_steps
        if not weak:
            return None, None
        located = {site.locate(one.step, one.questions[0]): one.students for one in weak}
        lesson = sorted(fit_in_one_lesson([*located]), key=lambda one: one.place)
        buttons = [_link(f"Teach {plural(len(lesson), 'step')} again", site.lesson(lesson))]
        steps = (
            tag(
                "li",
                _link(one.title, site.link(one)),
                tag("span.soft", f" ({plural(located[one], 'student')})"),
                None if one in lesson else " It does not fit in the lesson’s link.",
            )
            for one in sorted(located, key=lambda one: one.place)
        )
        section = [tag("h2", "The steps to teach again"), tag("ol.steps", steps)]
        if kinds := self.findings.kinds_to_practise():
            text = f"Practise {plural(len(kinds), 'kind')} of problem"
            buttons.append(_link(text, site.practice(kinds)))
            titles = "; ".join(site.notation_for(kind).words(KINDS[kind].title) for kind in kinds)
            section.append(tag("p.first", f"The practice link gives new problems on: {titles}."))
        return tag("p.actions", buttons), section

    def _written(self, noun: str, texts: Iterable[tuple[Script, str]]) -> Content:
        """Return students' own words, sorted so that their order does not show who wrote them."""
        lines = Counter(
            self._anonymised(text) if self.anonymiser else f"{script.name}: {text}"
            for script, written in texts
            if (text := written.strip())
        )
        if not lines:
            return None
        items = (
            tag("li", text, tag("span.soft", f" ({count:,} times)") if count > 1 else None)
            for text, count in sorted(lines.items(), key=lambda one: (-one[1], one[0].casefold()))
        )
        advice = "The class’s names are replaced, but read these before you project them."
        return tag(
            "details",
            tag("summary", plural(lines.total(), noun)),
            tag("p.soft", advice) if self.anonymiser else None,
            tag("ul.written", items),
        )

    def _question(self, tally: Tally) -> Html:
        asked, total = tally.asked, len(tally.responses)
        rows = (
            _answer_row(bar, tag("strong", f"{letter} ") if asked.choices else None, total)
            for letter, bar in lettered(tally.bars)
        )
        right = "" if asked.is_poll else f", {tally.right:,} right"
        answers = ((script, one.mark.answer) for script, one in tally.responses)
        reflections = ((script, one.mark.reflection) for script, one in tally.responses)
        return tag(
            "div.question",
            tag("h3", asked.title),
            tag("p.soft", f"{_kind(asked)}: {plural(total, 'answer')}{right}."),
            tag("p", asked.text) if asked.is_prediction else None,
            self._written("written answer", answers) if asked.is_written else rows,
            overlays(tally),
            self._written("reflection", reflections),
        )

    def _summary(self) -> Html:
        tallies = self.findings.tallies
        responses = [one for tally in tallies for one in tally.responses]
        wrong = sum(one.is_wrong for one in responses)
        unknown = sum(len(found.responses) for found in self.findings.unknown)
        return tag(
            "p",
            f"{plural(self.findings.students, 'student')}, {plural(len(responses), 'answer')}, ",
            f"{wrong:,} wrong",
            f", {unknown:,} of them with no known mistake." if unknown else ".",
            _certain(sum(one.is_confidently_wrong for one in responses)),
        )

    def body(self, title: str) -> Html:
        buttons, steps = self._teaching_again()
        switch = tag("label", tag("input", type="checkbox", id="large"), "Large text")
        warning = tag("p", tag("strong", "This report names students. Do not project it."))
        return tag(
            "div.report",
            tag("div.top", tag("h1", title), switch),
            self._summary(),
            None if self.anonymiser else warning,
            buttons,
            self._ranking(),
            self._unknown(),
            steps,
            tag("h2", "Question by question"),
            map(self._question, self.findings.tallies),
            tag("p.soft.first", f"The links open {self.site.address} {self.site.note}".strip()),
        )


def write_report(
    scripts: Sequence[Script], site: Site, anonymiser: Anonymiser | None
) -> ClassReport:
    """Return the report on these scripts. It names students only if there is no `anonymiser`."""
    homeworks = Counter(script.homework for script in scripts if script.homework)
    names = ", ".join(name for name, _ in homeworks.most_common(3)) + ", …" * (len(homeworks) > 3)
    title = f"Class report: {names}" if names else "Class report"
    scripts = [
        one._replace(answers={key: _in_site_notation(it, site) for key, it in one.answers.items()})
        for one in scripts
    ]
    body = _Writer(Findings(tally_answers(scripts)), site, anonymiser).body(title)
    head = tag("head", Html(HEAD), tag("title", title), tag("style", Html(STANDALONE + RULES)))
    file = START + tag("html", head, tag("body", tag("main", body)), lang="en")
    return {"file": f"{file}\n", "body": str(body), "styles": RULES}
