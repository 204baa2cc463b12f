"""A web page gives the lines of text that a browser would show."""

import sys
from base64 import b64encode

import pytest
from helpers import PETS, written
from in_process import refusal, run

from wordsearch import PuzzleError, load
from wordsearch.inputs.formats import web
from wordsearch.inputs.puzzles import read_puzzles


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
        ("<b>w</b><dfn>ha</dfn><x-y>le</x-y>", ["whale"]),
        ("<li><b>c</b><i>a</i><u>t</u>", ["cat"]),
        ("<b>ice</b> <b>cream</b> <b>cone</b>", ["ice cream cone"]),
        ("<style>b{margin:0 1em}</style><b>cat</b><b>dog</b>", ["cat|dog"]),
        ("<style>*{margin:0}</style><b>c</b><b>at</b>", ["cat"]),
        ("<p style=display:flex><b>cat</b><b>dog</b>", ["cat|dog"]),
        ("<link rel=stylesheet href=a.css><p><i>cat</i><i>dog</i><i>pig</i>", ["cat|dog|pig"]),
        ("<style>b{display:block}</style><b>cat</b><b>dog</b>", ["cat", "dog"]),
        ("wh<div style=display:inline>a</div>le", ["whale"]),
        ("<ruby>wh<rp>(<rt>x<rp>)</ruby>ale", ["whale"]),
        ("wh<!-- x -->ale", ["whale"]),
        ("<p><b>cat<p><b>dog<ul><li><b>hen<li><b>pig", ["cat", "dog", "hen", "pig"]),
        ("<div style='white-space:pre-wrap'><i>a  b\nc", ["a  b", "c"]),
        ("<div style='white-space:pre-line'>a  b\nc", ["a b", "c"]),
        ("<pre style='white-space:normal'>a  b\nc", ["a b c"]),
        ("<details>a<summary>b</summary><p>c</details><details open>d", ["b", "d"]),
        ("<body style='visibility:hidden;opacity:0'>a<p style=visibility:hidden>b", ["a"]),
        ("<style>html,body{display:none!important}</style>a", ["a"]),
        ("<body bgcolor=black text=white>a<font color=black>b", ["a"]),
        ("<template><style>p{display:none}</style></template><p>a", ["a"]),
        ("pyproject.toml", ["pyproject.toml"]),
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
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_web_page_gives_what_a_browser_shows(html, lines):
    assert texts(web_lines(html)) == lines


@pytest.mark.parametrize(
    ("count", "columns", "width"),
    [
        (25, "none", 25),
        (40, "none", 40),
        (36, "repeat(9, 1fr)", 9),
        (36, "repeat(var(--side), 1fr)", 4),
        (12, "2em 2em 2em", 3),
    ],
)
def test_boxes_of_letters_are_wrapped_as_a_style_says(count, columns, width):
    style = f"html {{--side: 4}} main {{grid-template-columns: {columns}}}"
    style += "p {grid-template-columns: repeat(6, 1fr)}"
    lines = web_lines(f"<style>{style}</style><main>{'<div>A</div>' * count}</main>")
    assert texts(lines) == ["|".join("A" * width)] * (count // width)


def boxed(letters, after):
    return "<div>" + "".join(f"<div>{letter}</div>" for letter in letters) + "</div>" + after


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
    with pytest.raises(PuzzleError, match="expected HTML, found tags nested"):
        web.pages("\n" + "<div>" * 1500)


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
        ("li:last-child{display:none}", "ab"),
        ("li + li{display:none}", "a"),
        ("li:not(.x){display:none}", "b"),
        ("li:no-such-thing{display:none} [*|a]{display:none}", "abc"),
        (".old{color:rgb(1e999 300 300)}", "ac"),
        ("ul{ .old{display:none} & > #last{display:none} }", "a"),
        ("@layer base{@media (min-width:40em){.old{display:none}}}", "ac"),
        ("@media screen and (max-width:600px), print{.old{display:none}}", "abc"),
        ("ul{visibility:hidden} .old{visibility:visible}", "b"),
        (".old{opacity:0} #last{opacity:.5}", "ac"),
        (".old{opacity:0; animation:appear 1s forwards}", "abc"),
        (".old{font-size:0} #last{position:absolute; left:-9999px}", "a"),
        (".old{height:0; overflow:hidden} #last{height:0}", "ac"),
        ("ul{left:50%; margin-left:-300px; opacity:initial; clip:rect(0,9em,9em,0)}", "abc"),
        ("li{height:0; overflow:hidden; padding-bottom:100%}", "abc"),
        ("ul{font-size:0} .old{font:16px serif}", "b"),
        ("li{color:white} .old{position:relative} #last{color-scheme:dark}", "bc"),
        (".old{clip:rect(0 0 0 0)}", "ac"),
        (".old{color:#FEFEFE} #last{color:transparent}", "a"),
        ("ul{background:#123; color:white} .old{color:rgb(17 34 51)}", "ac"),
        ("li{color:white} .old{background-color:hsl(0 0% 0%)}", "b"),
        ("html{--ink:#fff} .old{color:var(--ink)} #last{color:var(--none, red)}", "ac"),
        ("li{color:white} .old{background:url(a.png)} #last{text-shadow:0 0 2px red}", "bc"),
        ("li{color:white; background:rgba(0,0,0,0)} .old{background:rgba(0,0,0,.6)}", "b"),
        ("ul{background:black; background-color:white} .old{color:white}", "ac"),
        ("li{color:white}</style><link rel=stylesheet href=dark.css><style>", "abc"),
        ("@import 'dark.css'; li{color:white}", "abc"),
        ("</style><style media=print>li{display:none}", "abc"),
    ],
)
def test_what_a_web_page_hides_is_not_read(style, seen):
    items = '<ul class=bank><li>a<li class="old x" data-n=2>b<li id=last>c</ul>'
    assert texts(web_lines(f"{items}<style>{style}</style>")) == list(seen)


def test_an_invisible_cell_keeps_its_place_and_one_that_is_not_displayed_does_not():
    row = '<td>a<td style="visibility:hidden">x<td>b<td hidden>x<td>c'
    assert [line.cells for line in web_lines(f"<table><tr>{row}")] == [{0: "a", 2: "b", 3: "c"}]


@pytest.mark.parametrize(
    ("head", "encoding", "flags"),
    [
        ("<meta charset=windows-1252>", "cp1252", []),
        ('<META http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">', "cp1252", []),
        ("<!-- <meta charset=koi8-r> --><meta charset='macintosh'>", "mac-roman", []),
        ("", "utf-16", []),
        ("", "utf-8", []),
        ("", "cp1252", ["--encoding", "cp1252"]),
        (f"<!-- {'x' * 2000} --><meta charset=cp1252>", "cp1252", []),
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


@pytest.mark.parametrize(("encoding", "title"), [("cp932", "単語①"), ("gbk", "找单词 – 海")])
def test_an_encoding_has_all_the_letters_that_a_browser_gives_it(encoding, title):
    label = {"cp932": "Shift_JIS", "gbk": "gb2312"}[encoding]
    assert texts(web_lines(f"<meta charset={label}>{title}".encode(encoding))) == [title]


@pytest.mark.parametrize("head", ["", "<meta charset=utf-8>"])
def test_bytes_that_are_no_text_are_refused_with_their_line(head):
    with pytest.raises(PuzzleError, match=r"line 2: expected UTF-8 text.*--encoding"):
        web.pages(f"{head}\n<p>café".encode("cp1252"))


GRID = ("WHALEIMQ", "ZCORALIW", "KIJTIDEM", "SHELLWIV")
WORDS = ("CORAL", "SHELL", "TIDE", "WHALE")
ROWS = "".join("<tr><td>" + "<td>".join(row) for row in GRID)
LIST = "<ul><li>" + "<li>".join(WORDS) + "</ul>"


def facts(html):
    return [(w.puzzle.title, w.puzzle.grid, w.puzzle.words) for w in read_puzzles(html, "a.html")]


@pytest.mark.parametrize(
    "html",
    [
        f"<figure><table>{ROWS}</table><figcaption>SEA LIFE</figcaption></figure>{LIST}",
        f"<table>{ROWS}</table><table><caption>SEA LIFE</caption><tr><td>" + "<td>".join(WORDS),
        f"<table>{ROWS}</table>{LIST}<figure><figcaption>SEA LIFE</figcaption></figure>",
    ],
    ids=range(3),
)
def test_a_caption_is_no_entry(html):
    assert facts(f"<h1>Ocean</h1>{html}") == [("Ocean", GRID, WORDS)]


def test_a_caption_may_be_the_title():
    assert facts(f"<table><caption>Ocean</caption>{ROWS}</table>{LIST}") == [("Ocean", GRID, WORDS)]


@pytest.mark.parametrize("around", ["{}", "<table><tr><td>{}<td>&nbsp;</table>"])
@pytest.mark.parametrize(
    "cell",
    [
        "<text x={x} y={y}px text-anchor=middle>{letter}</text>",
        "<g transform='translate({x}, {y})'><text>{letter}</text></g>",
        "<text><tspan x={x} y={y}>{letter}</tspan></text>",
        "<rect fill=navy /><text x={x} y={y} style=fill:#fff>{letter}</text>",
        "<text x={x} y={y}>{letter}</text><text x=300 y={y} fill=white>ZEBRA</text>",
    ],
)
def test_a_drawn_grid_is_read_by_its_positions(cell, around):
    places = [(30 * column, 30 * row) for column in range(8) for row in range(4)]
    cells = "".join(cell.format(x=x, y=y, letter=GRID[y // 30][x // 30]) for x, y in places)
    drawing = around.format(f"<svg>{cells}</svg>")
    assert facts(f"<h1>Ocean</h1>{drawing}{LIST}") == [("Ocean", GRID, WORDS)]


@pytest.mark.parametrize(
    "picture",
    [
        "<img src=puzzle-2.png>",
        "<img src=a.png alt='A word search' width=100%>",
        "<img src=a.png width=600 height=600>",
    ],
)
def test_a_picture_in_another_file_that_may_be_a_puzzle_is_refused(picture):
    with pytest.raises(PuzzleError, match=r"a picture in another file.*print the page as a PDF"):
        facts(f"<table>{ROWS}</table>{LIST}{picture}")
    assert texts(web_lines(LIST + picture)) == list(WORDS)  # a bare list has no grid to lose


@pytest.mark.parametrize(
    "picture",
    [
        "<img src=https://puzzles.example/a.png>",
        "<img src=wordsearch-logo.png width=600>",
        "<img src=puzzle.png style='height:80px'>",
        "<a href=next.html><img src=puzzle-2.png></a>",
        "<img src=a.jpg alt='A whale' width=600 height=400>",
        "<img src=puzzle.png style=opacity:0>",
        "<img src='data:image/png;base64,A'><img src='data:image/png;base64,AAAA'>",
    ],
)
def test_an_ordinary_picture_changes_nothing(picture):
    assert facts(f"<table>{ROWS}</table>{LIST}{picture}") == [(None, GRID, WORDS)]


def test_a_page_gives_the_pictures_that_it_holds_and_shows():
    first, second = (f"data:image/png;base64,{b64encode(data).decode()}" for data in (b"1", b"2"))
    (page,) = web.pages(f"<img src='{first.rstrip('=')}'><div hidden><img src='{second}'>")
    assert page.pictures == [b"1"]


@pytest.mark.parametrize("seen", ["", "<h1>Ocean</h1>"])
def test_a_page_that_a_script_fills_in_is_refused_with_that_cause(seen):
    with pytest.raises(PuzzleError, match=r"script.*print the page as a PDF"):
        facts(f"{seen}<table style=visibility:hidden>{ROWS}</table><script>show()</script>")


def test_only_our_own_keys_are_read_without_the_extra(tmp_path, monkeypatch):
    run("sheet", "-o", tmp_path / "key.html", stdin=PETS)
    monkeypatch.delitem(sys.modules, "wordsearch.inputs.formats.web")
    monkeypatch.setitem(sys.modules, "tinyhtml5.parser", None)
    assert run(tmp_path / "key.html").stdout == run(stdin=PETS).stdout
    assert 'pip install ".[documents]"' in refusal(written(tmp_path / "a.html", LIST))


def test_a_square_is_read_if_the_words_of_the_page_bear_it_out():
    assert len(web_lines(boxed("RABBIT" + "OQQQQQSQQQQQE" + "Q" * 17, "<p>rabbit, rose"))) == 6 + 1
