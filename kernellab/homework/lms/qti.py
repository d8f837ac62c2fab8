"""A quiz as QTI 1.2 in Canvas's dialect, with a group for each kind from which one is drawn."""

import hashlib
from collections.abc import Iterator
from html import escape
from urllib.parse import quote
from xml.etree.ElementTree import Element

from kernellab.course.plain import plain_maths
from kernellab.homework.lms.files import MANIFEST, as_xml, as_zip, tag
from kernellab.homework.lms.markup import as_html, decimal, question_html
from kernellab.homework.problems import KINDS
from kernellab.homework.problems.algebra import Exact
from kernellab.homework.problems.answers import tolerance
from kernellab.homework.problems.base import Problem
from kernellab.homework.problems.diagrams import as_svg
from kernellab.homework.problems.variants import Bank, Variant

TITLE = "Kernel methods by hand"
RESPONSE = "response1"


def _maths(tex: str) -> str:
    """Return Canvas's own equation image, which it draws from the TeX in the address."""
    source = f"/equation_images/{quote(tex, safe='')}?scale=1"
    words = plain_maths(tex.removeprefix(r"\displaystyle"))
    about = f'title="{escape(tex)}" alt="{escape(words)}" data-equation-content="{escape(tex)}"'
    return f'<img class="equation_image" src="{source}" {about}>'


def _material(html: str) -> Element:
    return tag("material", tag("mattext", html, texttype="text/html"))


def _metadata(**fields: str) -> Element:
    pairs = ((tag("fieldlabel", key), tag("fieldentry", value)) for key, value in fields.items())
    return tag("qtimetadata", *(tag("qtimetadatafield", *pair) for pair in pairs))


def _response(problem: Problem) -> Element:
    one = {"ident": RESPONSE, "rcardinality": "Single"}
    if not problem.options:
        blank = tag("render_fib", tag("response_label", ident="answer1"), fibtype="Decimal")
        return tag("response_str", blank, **one)
    options = (
        tag("response_label", _material(as_html(text, _maths)), ident=name)
        for name, text in problem.options.items()
    )
    return tag("response_lid", tag("render_choice", *options), **one)


def _matches(answer: Exact | float | str) -> Element:
    if isinstance(answer, str):
        return tag("varequal", answer, respident=RESPONSE)
    low, high = (decimal(answer + side * tolerance(answer)) for side in (-1, 1))
    within = tag("vargte", low, respident=RESPONSE), tag("varlte", high, respident=RESPONSE)
    return tag("or", tag("varequal", decimal(answer), respident=RESPONSE), tag("and", *within))


def _scoring(problem: Problem) -> Element:
    """Canvas would import a slip as one more right answer, so its only feedback is the solution."""
    score = tag("decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    solution = tag("displayfeedback", feedbacktype="Response", linkrefid="general_fb")
    is_right = tag("conditionvar", _matches(problem.answer))
    full_marks = tag("setvar", "100", action="Set", varname="SCORE")
    return tag(
        "resprocessing",
        tag("outcomes", score),
        tag("respcondition", tag("conditionvar", tag("other")), solution, **{"continue": "Yes"}),
        tag("respcondition", is_right, full_marks, **{"continue": "No"}),
    )


def _diagram_name(variant: Variant) -> str:
    return f"kernellab/{variant.kind}-{variant.seed}.svg"


def _item(variant: Variant, quiz: str) -> Element:
    problem, ident = variant.problem, f"{quiz}_{variant.kind}_{variant.number}"
    metadata = _metadata(
        question_type="multiple_choice_question" if problem.options else "numerical_question",
        points_possible="1",
        assessment_question_identifierref=f"{ident}_ref",
    )
    text = question_html(problem, _maths, f"%24IMS-CC-FILEBASE%24/{_diagram_name(variant)}")
    solution = tag("flow_mat", _material(as_html(problem.solution, _maths)))
    return tag(
        "item",
        tag("itemmetadata", metadata),
        tag("presentation", _material(text), _response(problem)),
        _scoring(problem),
        tag("itemfeedback", solution, ident="general_fb"),
        ident=ident,
        title=variant.name,
    )


def _groups(bank: Bank, quiz: str) -> Iterator[Element]:
    for kind, variants in bank.items():
        worth = tag("selection_extension", tag("points_per_item", "1"))
        draw = tag("selection_ordering", tag("selection", tag("selection_number", "1"), worth))
        items = (_item(variant, quiz) for variant in variants)
        yield tag("section", draw, *items, ident=f"{quiz}_{kind}", title=KINDS[kind].title)


def _manifest(quiz: str, questions: str, about: str, diagrams: list[str]) -> Element:
    def resource(name: str, kind: str, path: str, *more: Element) -> Element:
        return tag("resource", tag("file", href=path), *more, identifier=name, type=kind, href=path)

    settings = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
    dependency = tag("dependency", identifierref=f"{quiz}_meta")
    resources = (
        resource(quiz, "imsqti_xmlv1p2", questions, dependency),
        resource(f"{quiz}_meta", settings, about),
        *(resource(f"{quiz}_{k}", "webcontent", path) for k, path in enumerate(diagrams)),
    )
    return tag(
        "manifest",
        tag("metadata", tag("schema", "IMS Content"), tag("schemaversion", "1.1.3")),
        tag("organizations"),
        tag("resources", *resources),
        identifier=f"{quiz}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )


def write_qti(bank: Bank) -> bytes:
    variants = [variant for group in bank.values() for variant in group]
    # Canvas takes an import with a known identifier for an update, so each bank has its own.
    contents = repr([(one.kind, one.seed) for one in variants]).encode()
    quiz = f"kernellab_{hashlib.sha256(contents).hexdigest()[:16]}"
    root = tag("section", *_groups(bank, quiz), ident="root_section")
    assessment = tag("assessment", _metadata(cc_maxattempts="1"), root, ident=quiz, title=TITLE)
    settings = tag(
        "quiz",
        tag("title", TITLE),
        tag("quiz_type", "assignment"),
        tag("points_possible", str(len(bank))),
        tag("available", "false"),
        identifier=quiz,
        xmlns="http://canvas.instructure.com/xsd/cccv1p0",
    )
    drawn = ((_diagram_name(one), one.problem.diagram) for one in variants)
    diagrams = {name: as_svg(diagram).encode() for name, diagram in drawn if diagram}
    questions, about = f"{quiz}/{quiz}.xml", f"{quiz}/assessment_meta.xml"
    qti = tag("questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    manifest = _manifest(quiz, questions, about, [*diagrams])
    texts = {MANIFEST: manifest, questions: qti, about: settings}
    return as_zip({name: as_xml(root) for name, root in texts.items()} | diagrams)
