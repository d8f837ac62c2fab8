"""Files as people save and type them give the same points as a clean one, or a clear message."""

import pytest

from kernellab.lab.tables.choice import choose
from kernellab.lab.tables.reading import MAX_BYTES, read_table
from kernellab.lab.tables.selection import select
from kernellab.lab.tables.table import TableError

CLEAN = "width,height,kind\n1.5,20.25,a\n-2.5,40,b\n3.5,10.5,a\n0.5,30.75,b\n"
BODY = CLEAN.partition("\n")[2]
POINTS = [[1.5, 20.25], [-2.5, 40], [3.5, 10.5], [0.5, 30.75]]


def load(text):
    table = read_table(text.encode())
    return select(table, choose(table))


def each_line(form, text=CLEAN):
    return "".join(form(line) + "\n" for line in text.splitlines())


def with_decimal_commas(separator, text=CLEAN):
    return text.replace(",", separator).replace(".", ",")


WITH_HEADER = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "   "),
    "spaces and tabs": each_line(lambda line: "  " + line.replace(",", " ", 1).replace(",", "\t")),
    "semicolons": CLEAN.replace(",", ";"),
    "semicolons and decimal commas": with_decimal_commas(";"),
    "tabs and decimal commas": with_decimal_commas("\t"),
    "spaces and decimal commas": with_decimal_commas(" "),
    "quoted decimal commas": each_line(lambda line: f'"{line}"', with_decimal_commas('","')),
    "padding": CLEAN.replace(",", " ,  "),
    "padded quotes": each_line(lambda line: '"' + line.replace(",", '" , "') + '"'),
    "title": "Results, spring 2024\n\n" + CLEAN,
    "wordy title": "By Ann, Bo, Cy, Di and Ed\n" + CLEAN,
    "wordy title over spaces": "Sizes of two kinds\n" + CLEAN.replace(",", " "),
    "padded title": "Results,,\n,,\n" + CLEAN,
    "details above": "Rows:,4,\nSource:,lab,\n" + CLEAN,
    "comments": "# Exported: 2024-01-01\n" + CLEAN.replace("3.5", "# second day\n3.5"),
    "header as a comment": "# " + CLEAN.replace(",", " "),
    "group names": "size,size,other\n" + CLEAN,
    "separator line": "sep=;\n" + with_decimal_commas(";"),
    "empty rows": CLEAN.replace("\n", "\n\n  \n,,\n"),
    "separator at the end": each_line(lambda line: line + ","),
    "separator at the end of data": "width,height,kind\n" + each_line(lambda s: s + ",", BODY),
    "remarks left out": CLEAN.replace("kind", "kind,remark").replace("40,b", "40,b,wet"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "Markdown": each_line(
        lambda line: "| " + line.replace(",", " | ") + " |", "width,height,kind\n--,--,--\n" + BODY
    ),
    "footer": CLEAN + "Total,101.5,\n\nSource: our lab\n",
    "two files joined": CLEAN.replace("3.5", "\ufeffwidth,height,kind\n3.5"),
    "row names from R": '"width" "height" "kind"\n'
    + "".join(f'"{n}" {row.replace(",", " ")}\n' for n, row in enumerate(BODY.split(), 1)),
    "typeset minus": CLEAN.replace("-", "−"),
    "exponents": CLEAN.replace("40", "4.0E+01"),
}
WITHOUT_HEADER = {
    "commas": BODY,
    "semicolons and decimal commas": with_decimal_commas(";", BODY),
    "spaces and decimal commas": with_decimal_commas(" ", BODY),
    "title": "Results\n" + BODY,
}


@pytest.mark.parametrize("form", WITH_HEADER)
def test_forms_with_a_header(form):
    points = load(WITH_HEADER[form])
    assert points.X.tolist() == POINTS
    assert points.y.tolist() == [-1, 1, -1, 1]
    assert (points.axes, points.classes) == (("width", "height"), ("a", "b"))
    assert (points.dropped, points.other) == (0, 0)


@pytest.mark.parametrize("form", WITHOUT_HEADER)
def test_forms_without_a_header(form):
    points = load(WITHOUT_HEADER[form])
    assert points.X.tolist() == POINTS
    assert points.axes == ("column 1", "column 2")


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("a,a,a (2)", ["a", "a (2)", "a (2) (2)"]),
        (",height,kind", ["column 1", "height", "kind"]),
        ('"w, ""max""","h\n(mm)",kind', ['w, "max"', "h\n(mm)", "kind"]),
        ("width,height,kind\nmm,(g),", ["width (mm)", "height (g)", "kind"]),
        ("2019,2020,class", ["2019", "2020", "class"]),
        ("width,2020,kind", ["width", "2020", "kind"]),
        ("400,410,fruit", ["400", "410", "fruit"]),
        ("'w','h','kind'", ["w", "h", "kind"]),
        ("0,1,2", ["0", "1", "2"]),
    ],
)
def test_names(header, names):
    table = read_table(f"{header}\n{BODY * 3}".encode())
    assert table.names == names
    assert len(table.row_numbers) == 12


@pytest.mark.parametrize("header", ["", "width,height,kind\n"])
@pytest.mark.parametrize(
    "row", ["NA,NA,a", ",1.5,a", "?,2,b", "#N/A,2,b", "1,nan,b", "1,2,", ",,a"]
)
def test_missing_values_are_dropped_and_counted(header, row):
    for text in (f"{header}{row}\n{BODY}", f"{header}{BODY}{row}\n"):
        points = load(text)
        assert (points.X.tolist(), points.dropped) == (POINTS, 1)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "2,000", "7"], [1234.5, 2000, 7]),
        (["1.234,5", "2.000", "7"], [1234.5, 2000, 7]),
        (["1 234,5", "2\u202f000", "7"], [1234.5, 2000, 7]),
        (["1,234", "0,500", "7"], [1.234, 0.5, 7]),
        (["12.5%", "-3%", "7%"], [12.5, -3, 7]),
        (["$1,200.00", "-$3.50", "$7.00"], [1200, -3.5, 7]),
    ],
)
def test_spellings_of_numbers(cells, values):
    rows = [f"{cell};{n * n};{n % 2}" for n, cell in enumerate(cells)]
    assert load("x;y;label\n" + "\n".join(rows)).X[:, 0].tolist() == values


def test_other_columns_settle_a_thousands_separator_and_a_note_says_so():
    table = read_table(b"x;y;label\n3.750;1,5;a\n4.100;2,5;b\n")
    assert select(table, choose(table)).X.tolist() == [[3750, 1.5], [4100, 2.5]]
    assert 'In column "x", "3.750" is read as 3750.' in select(table, choose(table)).notes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("width,height,kind\n", "No rows of numbers"),
        ("x\n1\n3\n", "needs an input and a column to predict"),
        (CLEAN.replace("40", "4o"), 'Row 3, column "height": "4o" is not a number'),
        (CLEAN.replace("40", "4_0"), '"4_0" is not a number'),
        (CLEAN.replace("40", "4²"), '"4²" is not a number'),
        (CLEAN.replace("40", "-inf"), 'Row 3, column "height": "-inf" is infinite'),
        (CLEAN.replace("40", "1e999"), "is infinite"),
        (CLEAN.replace("40", "40%"), "differs in its unit"),
        (CLEAN.replace("40", '"4,5"'), "does not fit a column with decimal points"),
        (CLEAN.replace("40", '"4,500"'), "ambiguous"),
        (CLEAN.replace("40,b", "40,#REF!"), 'Row 3, column "kind": "#REF!" is not a class'),
        (CLEAN.replace("1.5,20.25", "one,two"), 'Row 2, column "width": "one"'),
        (BODY.replace("20.25", "oops"), 'Row 1, column "column 2": "oops"'),
        ('Title\n\n"wid\nth"' + CLEAN[5:].replace("40", "x"), "Row 5,"),
        ("x;y;label\n1.234;1;a\n2.345;5;b\n", 'Row 2, column "x": "1.234" is ambiguous'),
        ("x\ty\tlabel\n1,234\t1\ta\n2,345\t5\tb\n", '"1,234" is ambiguous'),
        (CLEAN.replace("-2.5,", ""), "Row 3 has 2 cells, but the table has 3 columns"),
        (CLEAN.replace("-2.5", "-2,5"), "Row 3 has 4 cells"),
        (CLEAN.replace(".", ",").replace("40", "40,0"), "has 3 names, but the rows below have 5"),
        (CLEAN.replace("40,b", '40,"b'), "Row 3 opens a quote"),
        ("+1 1:2 2:3\n-1 1:4 2\n", 'Row 2: "2" does not fit'),
        ("+1 1:2 2:3\n-1 1:4 1:5\n", "Row 2 gives the same feature twice"),
        ("+1 1:2 2:3\n-1 1:4 2:x\n", 'Row 2, column "feature 2": "x" is not a number'),
    ],
)
def test_messages(text, message):
    with pytest.raises(TableError) as error:
        load(text)
    assert message in str(error.value)


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04sheet", "größe,b,c".encode("cp1252"), *map(CLEAN.encode, ["utf-16", "utf-16-le"])],
)
def test_other_files_are_told_how_to_save(data):
    with pytest.raises(TableError, match="CSV UTF-8"):
        read_table(data)


def test_limits():
    with pytest.raises(TableError, match="larger than 20 MB"):
        read_table(b"1" * (MAX_BYTES + 1))
    with pytest.raises(TableError, match="Row 1 is longer than 1 MB"):
        read_table(b"1," * (MAX_BYTES // 2))


def test_libsvm():
    text = "# three points\n+1 1:0.5 1000000000:2 \n-1\t1000000000:-3 # no first\n1 qid:7 1:4\n-1\n"
    assert read_table(text.encode()).names == ["label", "feature 1", "feature 1000000000"]
    points = load(text)
    assert points.X.tolist() == [[0.5, 2], [0, -3], [4, 0], [0, 0]]
    assert points.y.tolist() == [1, -1, 1, -1]


@pytest.mark.parametrize("form", ["2024-01-01 12:30,{}", "{},2024-01-01 12:30"])
def test_times_of_day_are_not_libsvm(form):
    assert load(each_line(form.format, BODY)).X.tolist() == POINTS


def test_rows_keep_their_order_and_numbers_in_a_long_file():
    rows = [f"{n}.5,{-n},{n % 2}" for n in range(12_000)]
    assert load("\n".join(rows)).X[:, 1].tolist() == [-n for n in range(12_000)]
    rows[11_000] = "oops,1,1"
    with pytest.raises(TableError, match="Row 11001,"):
        load("\n".join(rows))
