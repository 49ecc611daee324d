"""From a key press to the new frame in the page, against a plain Streamlit rerun."""

import statistics

from playwright.sync_api import sync_playwright

from benchmarks.measure import plain_app, ratio, target
from tests import chromium, server

STOPWATCH = """() => {
  window.laps = [];
  const step = () => document.querySelector(".player")?.dataset.step;
  let pressed, before;
  addEventListener("keydown", () => { pressed = performance.now(); before = step(); }, true);
  new MutationObserver(() => {
    if (pressed && step() && step() !== before) {
      laps.push(performance.now() - pressed);
      pressed = 0;
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def measure(browser, url):
    page = browser.new_page(viewport={"width": 1280, "height": 720})

    def press_20_times(pause):
        page.goto(url)
        page.wait_for_selector("[data-step='1']")
        page.wait_for_timeout(1000)
        page.evaluate(STOPWATCH)
        for _ in range(20):
            page.keyboard.press("ArrowRight")
            page.wait_for_timeout(pause)
        page.wait_for_timeout(1500)

    press_20_times(500)
    lap = statistics.median(page.evaluate("laps"))
    press_20_times(20)
    lost = 21 - int(page.get_attribute(".player", "data-step"))
    page.close()
    return lap, lost


def run():
    with sync_playwright() as playwright, server.app() as ours, plain_app("rerun_player") as plain:
        browser = chromium.launch(playwright)
        lap, lost = measure(browser, f"{ours[0]}?lesson=side-pot")
        plain_lap, plain_lost = measure(browser, plain[0])
    return [
        ratio("key to new frame", lap, plain_lap, 0.1, "ms"),
        target(f"lost of 20 fast presses: {lost} against {plain_lost}", lost == 0),
    ]
