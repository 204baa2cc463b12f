"""The built app, opened from a disk with no connection, gives what the commands give.

Building it needs a connection, so these tests run only if APP names the file that was built.
"""

import os
import re
from base64 import b64encode
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from drivers import eventually, firefox
from helpers import PUZZLES, text_of
from in_process import run
from pages import bare_pages, lines_of, svgs_of, texts
from playwright.sync_api import expect
from screens import LARGE, SCIENCE, SMALL, out_of_view

from wordsearch import load, write_sheet

APP = Path(os.environ.get("APP", "")).resolve()
pytestmark = pytest.mark.skipif(not APP.is_file(), reason="APP does not name the built app")
LIST = "Pets:\ncat = It <b>purrs</b>\ndog = It barks\nhamster\n"
PRINTED = "return [...document.querySelectorAll('#pages text')].map((it) => it.textContent)"
COUNT_PRINTS = (
    "window.prints = 0; print = () => { dispatchEvent(new Event('beforeprint')); prints++; }"
)
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new Error("no"); }})"""


def settled(page):
    page.wait_for_selector("body[aria-busy=false]", timeout=60_000)
    return page


def printed(page):
    return settled(page).evaluate(f"() => {{ {PRINTED} }}")


def by_command(folder, *arguments, stdin=""):
    done = run(*arguments, "--one-based", "--force", "-o", folder / "a.html", stdin=stdin)
    assert done.returncode == 0
    return texts(*map(lines_of, svgs_of(folder / "a.html")))


def made_by_command(folder):
    return by_command(folder, "make", "--level", "easy", "--seed", 1, stdin=LIST)


def solved_by_command(folder):
    """The key of our sample, and a PDF of its pupil's page as another program would save it."""
    write_sheet(load(PUZZLES / "planets.txt"), folder / "a.pdf", pages="puzzle", list="words")
    (folder / "sheet.pdf").write_bytes(bare_pages(folder / "a.pdf"))
    return by_command(folder, "sheet", stdin=run("convert", folder / "sheet.pdf").stdout)


@pytest.fixture
def app(visit):
    def opened(script=COUNT_PRINTS, **options):
        return visit(APP, script, **{"size": (1366, 768), "locale": "en-US"} | options)

    return opened


def test_it_is_one_small_file_with_its_licences_and_a_policy_against_requests(app):
    assert APP.stat().st_size < 20_000_000
    page = app()
    assert "Under the sea" in printed(page)
    page.locator("#about summary").click()
    for name in "Mozilla Public License", "Python Software Foundation", "pdfium", "openpyxl":
        expect(page.locator("#about-text")).to_contain_text(name)
    policy = page.locator("meta[http-equiv]").get_attribute("content")
    assert policy.startswith("default-src 'none'") and not re.search("connect|http", policy)


def test_a_list_that_is_typed_while_it_starts_is_printed_at_one_press(app, tmp_path):
    page = app()
    page.fill("#words", LIST)
    page.click("#print")
    page.wait_for_function("prints === 1", timeout=60_000)
    assert printed(page) == made_by_command(tmp_path)
    assert page.locator("#pages b, #lines b b").count() == 0
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as text").click()
    assert (
        text_of(Path(saving.value.path()))
        == run("make", "--level", "easy", "--seed", 1, stdin=LIST).stdout
    )

    page.click("#shuffle")
    assert printed(page) != made_by_command(tmp_path)
    shuffled = printed(page)
    page.reload()
    assert printed(page) == shuffled
    page.select_option("#earlier", label=page.locator("option", has_text="Printed").inner_text())
    assert printed(page) == made_by_command(tmp_path)


def test_the_browsers_pdf_has_the_pages_alone_at_the_papers_size(app):
    page = app()
    for paper, size, copies in ("a4", (595, 842), 1), ("letter", (612, 792), 30):
        page.select_option("[name=paper]", paper)
        page.fill("[name=copies]", str(copies))
        pdf = pypdfium2.PdfDocument(settled(page).pdf(prefer_css_page_size=True))
        said = [each.get_textpage().get_text_range() for each in pdf]
        assert len(pdf) == copies + 1 and "Shuffle" not in "".join(said)
        assert all(each.get_size() == pytest.approx(size, abs=1) for each in pdf)
        assert all("Name:" in text for text in said[:-1]) and "Answer key" in said[-1]


def test_a_question_is_answered_at_one_press_and_holds_up_printing_until_then(app):
    page = app()
    page.fill("#words", "cat\ndog\nbig, large = grande\n")
    settled(page).click("#print")
    expect(page.locator(".doubtful input").first).to_be_focused()
    assert page.evaluate("prints") == 0
    page.locator(".doubtful").get_by_label("Word").click()
    assert "grande" in printed(page) and page.inner_text("#trouble") == ""


def test_only_the_last_change_shows_and_long_work_can_be_stopped(app):
    page = settled(app())
    page.fill("#words", "\n".join(f"{word}{other}" for word in SCIENCE for other in SCIENCE))
    page.fill("[name=copies]", "200")
    page.check("[name=different]")
    page.click("#stop")
    expect(page.locator("#trouble")).to_contain_text("Stopped")
    page.uncheck("[name=different]")
    page.fill("[name=copies]", "1")
    page.fill("#words", "")
    page.locator("#words").press_sequentially("hen\ncow\ngoat")
    assert {"HEN", "COW", "GOAT"} <= set(printed(page)) and "GOA" not in printed(page)


def test_a_pdf_and_a_spreadsheet_are_opened_corrected_and_solved(app, tmp_path):
    key = solved_by_command(tmp_path)
    page = app()
    page.get_by_label("Solve a puzzle").check()
    expect(page.locator("#words")).to_be_hidden()
    page.set_input_files("#file", tmp_path / "sheet.pdf")
    expect(page.locator("#read")).to_be_visible(timeout=60_000)
    assert printed(page) == key
    page.fill("#entries", page.input_value("#entries") + "\nQUASAR")
    expect(page.locator("#notes")).to_contain_text("QUASAR")
    page.fill("#source", "2 2\nO X\nX X\nOX")
    settled(page).select_option("#earlier", index=1)
    assert settled(page).input_value("#entries").endswith("QUASAR")

    book = openpyxl.Workbook()
    for row in [*map(list, ["HORSE", "EXCOW", "NXXXX"]), [], ["horse"], ["hen"], ["cow"]]:
        book.active.append(row)
    book.save(tmp_path / "farm.xlsx")
    page.set_input_files("#file", tmp_path / "farm.xlsx")
    expect(page.locator("#grid")).to_have_value("H O R S E\nE X C O W\nN X X X X", timeout=60_000)
    with settled(page).expect_download() as saving:
        page.get_by_role("button", name="Save a demo").click()
    assert 'id="narration"' in text_of(Path(saving.value.path()))


def test_two_tabs_keep_their_own_work_until_it_is_cleared(app):
    first = app()
    first.fill("#words", "hen\ncow")
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.locator("#words")).to_have_value("hen\ncow")
    second.fill("#words", "oak\nash")
    first.reload()
    expect(first.locator("#words")).to_have_value("hen\ncow")
    expect(first.locator("#earlier")).to_contain_text("oak ash")
    first.locator(".make .clear").click()
    first.reload()
    expect(first.locator("#words")).to_have_value("")


def test_it_works_in_german_with_storage_blocked_on_each_screen(app):
    page = app(NO_STORAGE, locale="de-DE")
    assert {"Im Meer", "Lösung · leicht"} <= set(printed(page))
    page.evaluate("document.querySelector('#pages').replaceChildren()")  # whose type is in scale
    for width, height in [*SMALL, (768, 1024), *LARGE]:
        page.set_viewport_size({"width": width, "height": height})
        assert out_of_view(page, "#print", "#modes") == []
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_an_old_browser_is_told_so(app):
    page = app("delete window.DecompressionStream")
    assert page.locator("body").inner_text().startswith("This needs a browser from")


def test_both_jobs_are_done_in_firefox(tmp_path):
    fill = """const it = document.querySelector(arguments[0]); it.value = arguments[1];
        it.dispatchEvent(new Event("input", {bubbles: true}))"""
    choose = """const files = new DataTransfer(), it = document.querySelector("#file");
        files.items.add(new File([Uint8Array.fromBase64(arguments[0])], "sheet.pdf"));
        it.files = files.files; it.dispatchEvent(new Event("change"))"""
    made, key = made_by_command(tmp_path), solved_by_command(tmp_path)
    (tmp_path / "profile").mkdir()
    with firefox(tmp_path / "profile") as browser:
        browser.open(APP)
        browser.run(fill, "#words", LIST)
        assert eventually(lambda: browser.run(PRINTED) == made)
        browser.drag("[value=solve]")
        browser.run(choose, b64encode((tmp_path / "sheet.pdf").read_bytes()).decode())
        assert eventually(lambda: browser.run(PRINTED) == key)
        assert browser.run("return performance.getEntriesByType('resource').length") == 0
        assert browser.console() == []
