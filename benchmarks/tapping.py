"""From a tap at the practice table to its answer in the page, against a minimal page."""

import statistics

from playwright.sync_api import sync_playwright

from benchmarks.measure import plain_app, ratio
from tests import chromium, server

TAP = """([button, watched]) => new Promise((done) => {
  const text = () => [...document.querySelectorAll(watched)].map((part) => part.textContent).join();
  const [before, began] = [text(), performance.now()];
  new MutationObserver((_, observer) => {
    if (text() === before) return;
    observer.disconnect();
    done(performance.now() - began);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  document.querySelector(button).click();
})"""
# Check or call, or at the end of a hand, deal the next one.
MOVE = ".turn-controls .three:not(:has(a)) > :nth-child(2), .turn-controls .three:has(a) > .primary"


def run():
    with sync_playwright() as playwright, server.app() as ours, plain_app("minimal") as plain:
        browser = chromium.launch(playwright)
        table, minimal = (browser.new_page(viewport={"width": 390, "height": 844}) for _ in "ab")
        table.goto(f"{ours[0]}practice?seed=1&pace=slow")
        minimal.goto(plain[0])
        table.wait_for_selector(".player")
        minimal.wait_for_selector("text=Taps")
        laps = []
        for _ in range(40):
            table.keyboard.press("End")
            table.wait_for_timeout(400)
            lap = table.evaluate(TAP, [MOVE, ".frame"])
            table.wait_for_timeout(300)
            laps.append((lap, minimal.evaluate(TAP, [".stButton button", ".stMarkdown"])))
    return [ratio("tap to answer", *map(statistics.median, zip(*laps, strict=True)), 2, "ms")]
