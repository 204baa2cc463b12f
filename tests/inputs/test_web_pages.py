"""A web page gives the lines of text that a browser would show."""

import pytest
from in_process import run

from wordsearch import PuzzleError, load
from wordsearch.inputs.formats import web


def texts(lines):
    """Each line's text, with a bar for a break between cells or columns."""
    return [line.text.strip("\t ").replace("\t", "|") for line in lines]


def web_lines(html):
    (page,) = web.pages(html)
    return page.lines


@pytest.mark.parametrize(
    ("html", "lines"),
    [
        ("<p>a\n  b<br>c<p>d &amp; e", ["a b", "c", "d & e"]),
        ("<pre>a  b\nc</pre>", ["a  b", "c"]),
        ("<p>ca<b>t</b> <a>dog</a>", ["cat dog"]),
        ("<a><div>cat</div><div>dog</div></a>", ["cat", "dog"]),
        ("<span>cat</span><span>dog</span><span>pig</span>", ["cat|dog|pig"]),
        ("<i>cat</i>, <i>dog</i>, <i>pig</i>", ["cat, dog, pig"]),
        ("<script>a</script><style>b</style><nav>c</nav><title>d</title>e", ["e"]),
        ("<select>" + "<option>a" * 300 + "</select>b", ["b"]),
        ('<p hidden>a<p style="display: none">b<p>c', ["c"]),
        ("<p hidden>a<div>b</div>", ["b"]),
        ("<ul><li hidden>a<li>b</ul><dl><dt hidden>c<dd>d</dl>", ["b", "d"]),
        ("<img hidden>a</b></body>b", ["ab"]),
        ("<table><caption>t</caption><tbody><tr><th>a<td>b<tr><td>c<td>d", ["t", "a|b", "c|d"]),
        ("<table><tr><td>a<td>x<br>y<tr><td>b</table>", ["a", "b", "x", "y"]),
        ("<table><tr><td>a<td rowspan=2>x<tr><td>b</table>", ["a|x", "b"]),
        ("<div><p>A<p>CH<p>C</div>", ["A|CH|C"]),
        ("<div><p>A<p>CAT<p>C</div>", ["A", "CAT", "C"]),
        ("<ul><li>A<li>B<li>C</ul>", ["A", "B", "C"]),
        ("<div>x<p>A<p>B<p>C</div>", ["x", "A", "B", "C"]),
        (
            '<svg><text x=9 y=10>D</text><g><text x=10 y=2>B</text></g><text x=9 y="2px">A',
            ["A|B", "D"],
        ),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_web_page_gives_what_a_browser_shows(html, lines):
    assert texts(web_lines(html)) == lines


@pytest.mark.parametrize(
    ("count", "declared", "width"),
    [
        (25, [], 25),
        (40, [], 40),
        (36, [9], 9),
        (36, [9, 3, 7], 9),  # others do not fit: the page's own columns, say
    ],
)
def test_boxes_of_letters_are_wrapped_as_a_style_says(count, declared, width):
    style = "".join(f"a {{grid-template-columns: repeat({n}, 1fr)}}" for n in declared)
    lines = web_lines(f"<style>{style}</style><div>{'<div>A</div>' * count}</div>")
    assert texts(lines) == ["|".join("A" * width)] * (count // width)


def boxed(letters, after):
    return "<div>" + "".join(f"<div>{letter}</div>" for letter in letters) + "</div>" + after


def test_a_square_is_read_if_the_words_of_the_page_bear_it_out():
    assert len(web_lines(boxed("RABBIT" + "OQQQQQSQQQQQE" + "Q" * 17, "<p>rabbit, rose"))) == 6 + 1


@pytest.mark.parametrize(
    "html",
    [
        boxed("XXXRABBITHORSEXXXX" + "Q" * 18, "<p>rabbit, horse"),
        boxed("RABBIT" + "Q" * 30, "<p>rabbit"),  # which nine to a row would hold too
        boxed("Q" * 49, ""),
        boxed("Q" * 80, ""),
        boxed("Q" * 36, "<style>a{columns: repeat(9)} b{columns: repeat(4)}</style>"),
        boxed("Q" * 100, "<style>a{columns: repeat(25)}</style>"),
    ],
    ids=range(6),
)
def test_rows_of_boxes_are_never_guessed(html):
    with pytest.raises(PuzzleError, match="print the page as a PDF"):
        web_lines(html)


def test_headings_and_bold_lines_of_a_web_page_have_their_type():
    lines = web_lines("<h1>a</h1><h3>b</h3><p><b>c</b><p><b>d</b> e<table><tr><th>f")
    types = [line.tokens[0].type for line in lines]
    assert [each.bold for each in types] == [True, True, True, False, True]
    assert types[0].size > types[1].size > types[2].size == types[3].size


@pytest.mark.parametrize("between", ["<hr>", "<br>", "<footer></footer>"])
def test_a_rule_or_a_blank_line_leaves_a_gap_in_a_web_page(between):
    first, second, third = web_lines(f"<div>hen</div><div>pig</div>{between}<div>cat</div>")
    assert third.y - second.y > second.y - first.y


def test_a_block_of_several_lines_is_set_apart_in_a_web_page():
    above, first, second = web_lines("<p>Farm</p><ul><li>cat<li>cow</ul>")
    assert first.y - above.y > second.y - first.y


def test_tags_that_nest_without_end_are_refused():
    with pytest.raises(PuzzleError, match="line 2: expected HTML, found tags nested"):
        web.pages("\n" + "<div>" * 5000)


@pytest.mark.parametrize(
    ("style", "seen"),
    [
        (".old { color: red; DISPLAY : none }", "ac"),
        ("h1, #last {visibility: hidden}", "ab"),
        ("ul > li.old.x{display:none}", "ac"),
        ("ol .old, .old.y, .OLDER{display:none}", "abc"),
        ('body .bank [data-n="2"]{display:none!important} #last{display:block}', "ac"),
        ("li{display:none} li.old{display:block}", "b"),
        (".old{display:none} li{display:inline}", "ac"),
        (".old{display:none} .x{display:block}", "abc"),
        ("@media print{.old{display:none}} /* li{display:none} */", "abc"),
        ("@import 'a.css'; @media screen{.old{display:none}}", "ac"),
        ("@import url(a?w=4;7); .old{display:none}", "ac"),
        ("li::marker, li:hover, .menu li:last-child{display:none}", "abc"),
        ("li{backface-visibility:hidden; overflow:hidden}", "abc"),
        ("</style><noscript><style>li{display:none}</style></noscript><style>", "abc"),
        ("</style><style media=print>li{display:none}", "abc"),
    ],
)
def test_what_a_web_page_hides_is_not_read(style, seen):
    items = '<ul class=bank><li>a<li class="old x" data-n=2>b<li id=last>c</ul>'
    assert texts(web_lines(f"{items}<style>{style}</style>")) == list(seen)


def test_an_invisible_cell_keeps_its_place_and_one_that_is_not_displayed_does_not():
    row = '<td>a<td style="visibility:hidden">x<td>b<td hidden>x<td>c'
    assert [line.cells for line in web_lines(f"<table><tr>{row}")] == [{0: "a", 2: "b", 3: "c"}]


@pytest.mark.parametrize("selector", ["li:last-child", "li + li", "li:not(.x)"])
def test_a_style_that_takes_a_browser_to_apply_is_refused(selector):
    with pytest.raises(PuzzleError, match=r"line 2: .* the style .* print the page as a PDF"):
        web.pages(f"<style>{selector}{{display:none}}</style>\n<ul><li>a<li>b")


@pytest.mark.parametrize(
    ("head", "encoding", "flags"),
    [
        ("<meta charset=windows-1252>", "cp1252", []),
        ('<META http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">', "cp1252", []),
        ("<!-- <meta charset=koi8-r> --><meta charset='macintosh'>", "mac-roman", []),
        ("", "utf-16", []),
        ("<meta charset=latin1>", "utf-8-sig", []),
        ("<meta charset=utf-16>", "utf-8", []),
        ("<meta charset=base64>", "utf-8", []),
        ("<meta charset=latin1>", "utf-8", ["--encoding", "utf-8"]),
    ],
)
def test_a_web_page_is_decoded_as_it_declares(tmp_path, head, encoding, flags):
    path = tmp_path / "a.html"
    path.write_text(f"{head}<pre>C A F É\nŒ U F S\nW P I G\n\ncafé\nœufs", encoding)
    assert run(path, *flags).stdout.startswith("CAFÉ (0,0) horizontal\nŒUFS (1,0)")
    assert load(path, encoding=flags[-1] if flags else None)[0].puzzle.grid[0] == "CAFÉ"
