"""Time the built app in Chromium: `app.py wordsearch.html`. A further name gets a picture of it."""

import shutil
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from run import row
from workloads import ANIMALS

OPENINGS, CHANGES = 5, 10
# Change the list, and give the seconds until the pages have the new word and have been painted.
CHANGE = """async ([words, word]) => {
  const began = performance.now(), list = document.querySelector("#words");
  list.value = `${words}\\n${word}`;
  list.dispatchEvent(new Event("input", { bubbles: true }));
  while (!document.querySelector("#pages").textContent.includes(word)) {
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return (performance.now() - began) / 1000;
}"""


def opened(playwright, path):
    """A fresh browser's page, and the seconds until it showed the example's worksheet."""
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    began = time.perf_counter()
    page.goto(Path(path).resolve().as_uri())
    page.wait_for_selector("#pages svg")
    return page, time.perf_counter() - began


with sync_playwright() as playwright:
    starts = []
    for _ in range(OPENINGS):
        page, seconds = opened(playwright, sys.argv[1])
        starts.append(seconds)
        if sys.argv[2:]:
            page.screenshot(path=sys.argv[2])
        page.context.browser.close()
    page, _ = opened(playwright, sys.argv[1])
    page.select_option("[name=level]", "hard")
    words = "\n".join(ANIMALS.split()[:19])
    changes = [page.evaluate(CHANGE, [words, f"YAK{letter}"]) for letter in "BCDFGHJKLM"[:CHANGES]]
    row("The app", "Median", "Slowest")
    row(*["---"] * 3)
    for name, times in (
        ("From opening to the first page", starts),
        ("A change to 20 words", changes),
    ):
        row(name, f"{median(times):.2f} s", f"{max(times):.2f} s")
