"""What is done, what to review, and carrying it to another device."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from engine.rulebook import Rule
from lessons.catalog import chapters
from lessons.drills.topics import fresh_item
from tests.browser.driving import (
    PHONE,
    accessibility_faults,
    at_step,
    download,
    follow,
    press,
    reload,
    upload,
)

VERSION_1 = (
    '{"version":1,"done":["full-house","gone","kickers"],'
    '"last":{"lesson":"smallest-raise","step":2},"questions":false}'
)


def stored(page):
    return json.loads(page.evaluate("localStorage.getItem('pokersteps.progress')"))


def arrive_with(page, progress):
    keep = f"localStorage['pokersteps.progress'] ??= '{progress}'"
    page.add_init_script(f"if (location.host) {keep}")  # a blank page has no storage


def answer(page, amount):
    page.get_by_label("Chips").fill(amount)
    page.keyboard.press("Enter")


def miss_a_call(page, address):
    page.goto(f"{address}?lesson=full-house&step=5")
    answer(page, "6")
    expect(page.locator(".feedback")).to_contain_text("whole bet")


def test_a_lesson_is_done_when_its_questions_are_answered(visit, address):
    page = visit("?lesson=check-raise")
    page.keyboard.press("End")
    press(page, "2 not answered")
    press(page, "Show me the answer")
    page.keyboard.press("PageDown")
    answer(page, "100")
    reload(page)
    at_step(page, 4)
    page.keyboard.press("End")
    press(page, "1 not answered")
    assert stored(page)["done"] == []
    press(page, "Yes")
    page.goto(address)
    expect(page.locator(".tile.done")).to_have_count(1)
    expect(page.locator(".chapter", has_text="Betting").first).to_be_visible()
    done = f"min · 1 of {len(chapters()['Betting'])} done"
    expect(page.locator(".chapter:has(.done) .title-row")).to_contain_text(done)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Reset progress")
    expect(page.get_by_role("link", name="Start playing")).to_be_visible()
    reload(page)
    expect(page.locator(".tally")).to_be_hidden()


def test_version_1_progress_opens_whole(new_page, address):
    page = new_page()
    arrive_with(page, VERSION_1)
    page.goto(address)
    expect(page.locator(".tile.done")).to_have_count(2)
    page.locator("[data-continue]").click()
    at_step(page, 2)
    assert page.url.endswith("?lesson=smallest-raise&step=2")
    expect(page.locator(".options")).to_be_visible()
    page.wait_for_function("localStorage['pokersteps.progress'].includes('rules')")
    assert stored(page).items() >= (json.loads(VERSION_1) | {"version": 2}).items()


def test_a_later_releases_progress_is_left_alone(new_page, address):
    page, later = new_page(), '{"version":3,"everything":"else"}'
    arrive_with(page, later)
    miss_a_call(page, address)
    assert stored(page) == json.loads(later)


def test_a_glossary_link_keeps_the_saved_place(visit, address):
    page = visit("?lesson=side-pot&step=4")
    page.wait_for_function("localStorage['pokersteps.progress']")
    page.goto(f"{address}glossary?q=under+the+gun")
    page.get_by_role("link", name="See it in").first.click()
    expect(page.locator(".sought")).to_have_text("under the gun")
    page.keyboard.press("PageDown")
    page.wait_for_url("**step=5*")
    assert stored(page)["last"] == {"lesson": "side-pot", "step": 4}


def pass_the_review(page):
    follow(page, "Start the review")
    page.wait_for_url("**seed=**")
    seed = page.url.partition("seed=")[2].partition("&")[0]
    for index, onward in enumerate(("Next question", "See my score")):
        page.wait_for_timeout(480)
        answer(page, fresh_item(Rule.CALL, f"{seed} {index}").question.right[0])
        press(page, onward)
    page.get_by_role("link", name="Back to Review").click()


def test_a_miss_comes_back_at_growing_intervals(new_page, address):
    page, day = new_page(PHONE), datetime(2030, 1, 1, 12)
    page.clock.set_system_time(day)
    miss_a_call(page, address)
    answer(page, "4")
    page.goto(address)
    page.get_by_role("link", name="Review (1 rule due)").click()
    expect(page.locator("[data-rule]:visible")).to_contain_text(["Calling"])
    assert accessibility_faults(page) == []
    for days, words in ((1, "tomorrow"), (3, "in 3 days"), (7, "in 7 days"), (21, "in 21 days")):
        pass_the_review(page)
        expect(page.locator("[data-verdict]")).to_contain_text(f"The next review is {words}.")
        day += timedelta(days)
        page.clock.set_system_time(day)
        page.reload()
    pass_the_review(page)
    expect(page.locator("[data-rule=CALL]")).to_contain_text("✓ Learnt10 of 11 right")


def test_progress_travels_in_a_file_and_never_to_the_server(visit, new_page, address):
    first = new_page()
    arrive_with(first, VERSION_1.replace("false", "true"))
    miss_a_call(first, address)
    first.goto(f"{address}review")
    saved = download(first, "Save progress to a file")
    for content in (saved, saved.decode().replace("\n", "\r\n").encode("utf-16")):
        second, sent = visit("review", PHONE), []
        second.on("request", lambda request, sent=sent: sent.append(request.method))
        upload(second, content)
        expect(second.get_by_role("status").last).to_contain_text(
            "3 lessons done, and results for 1 rule"
        )
        expect(second.get_by_role("link", name="Start the review")).to_be_visible()
        assert stored(second) == stored(first)
        assert "POST" not in sent


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"version": 2, "done": [', "cut short"),
        (b'{"name": "<b>x"}', "not a progress file"),
        (b'{"version": 9, "done": []}', "newer Poker Steps"),
        (b'{"version": 2, "done": [], "rules": {"CALL": {"right": "1"}}}', "“CALL” is damaged"),
        (b" " * 2**21, "limit of 1 MB"),
    ],
    ids=["cut", "other", "newer", "damaged", "large"],
)
def test_a_bad_progress_file_changes_nothing(visit, content, words):
    page = visit("review")
    upload(page, content)
    expect(page.locator("[data-loaded]")).to_contain_text(words)
    assert page.evaluate("localStorage['pokersteps.progress']") is None
