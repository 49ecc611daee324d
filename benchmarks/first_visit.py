"""A first lesson on a slow phone link, with nothing cached, against a minimal Streamlit page."""

import statistics
import time

from playwright.sync_api import sync_playwright

from benchmarks.measure import plain_app, ratio, target
from tests import chromium, server
from tests.proxy import Proxy

SLOW_PHONE = {"delay": 0.15, "down": 1_600_000 / 8, "up": 750_000 / 8}


def first_visit(browser, address, path, ready):
    """Seconds until it can be read, and all the bytes that come down, however late."""
    with Proxy(address, **SLOW_PHONE) as link:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        began = time.perf_counter()
        page.goto(link.address + path, wait_until="commit")
        page.wait_for_function(
            "(ready) => document.querySelector(ready)", arg=ready, timeout=60_000
        )
        seconds = time.perf_counter() - began
        page.wait_for_timeout(2500)
        page.close()
        return seconds, link.carried["down"] / 10**6


def run():
    with sync_playwright() as playwright, server.app() as ours, plain_app("minimal") as plain:
        browser = chromium.launch(playwright)
        visits = ((ours[0], "?lesson=full-house", ".panel h2"), (plain[0], "", ".stButton button"))
        # The first round pays for compressing the files, and the median leaves it out.
        rounds = [[first_visit(browser, *visit) for visit in visits] for _ in range(5)]
    (seconds, size), (plain_seconds, plain_size) = (
        map(statistics.median, zip(*runs, strict=True)) for runs in zip(*rounds, strict=True)
    )
    return [
        ratio("until it can be read", seconds, plain_seconds, 1.25),
        target(f"{size:.2f} MB against {plain_size:.2f} MB (at most 1.2)", size <= 1.2),
    ]
