import io

import pypdf
import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    DESKTOP,
    PHONE,
    accessibility_faults,
    press,
    reload,
    scrolls_sideways,
)


def test_compare_by_typing_and_by_picker(visit):
    page = visit("compare", PHONE)
    expect(page.locator(".outcome")).to_have_text("Hand 3 wins.")
    expect(page.locator(".chosen").first.locator(".unused")).to_have_count(2)
    page.get_by_label("Hand 3", exact=True).fill("as 3c")
    expect(page.get_by_role("alert")).to_contain_text("A♠ is used twice, in hand 1 and in hand 3")
    page.get_by_label("Hand 3", exact=True).fill("")
    press(page, "Pick cards: Hand 3")
    expect(page.get_by_role("button", name="ace of spades")).to_be_disabled()
    page.get_by_role("button", name="ace of diamonds").click()
    page.get_by_role("button", name="king of clubs").click()
    expect(page.locator(".outcome")).to_have_text("Hand 1 and Hand 3 tie.")
    reload(page)
    expect(page.get_by_label("Hand 3", exact=True)).to_have_value("Ad Kc")


def test_omaha(visit):
    page = visit("omaha", PHONE)
    expect(page.locator(".outcome")).to_have_text("You have a pair of kings.")
    expect(page.locator("#holdem")).to_contain_text("an ace-high flush")
    press(page, "Show all 60 selections")
    expect(page.locator(".selections tbody tr")).to_have_count(60)
    page.get_by_label("Your hand", exact=True).fill("Ah Kh")
    expect(page.get_by_role("alert")).to_contain_text("has 2 cards, but a hand has 4 in Omaha")


def test_pot_odds(visit):
    page = visit("odds", PHONE)
    expect(page.locator("#figures b")).to_have_text(["25%", "27.3%"])
    expect(page.locator("#outs .card")).to_have_count(12)
    page.get_by_label("Is the bet in").select_option("Not included")
    expect(page.locator("#figures b").first).to_have_text("20%")
    page.get_by_label("Your stack").fill("10")
    expect(page.locator("#figures")).to_contain_text("13 to 1")
    page.get_by_label("Each player's share").select_option("The side pot")
    expect(page.locator(".gtitle")).to_have_text(
        ["Equity in the main pot", "Equity in the side pot"]
    )


def test_positions(visit):
    page = visit("positions?players=3", PHONE)
    big_blind = page.locator(".seat", has_text="Big blind").locator(".name")
    expect(big_blind).to_have_text("Seat 3")
    press(page, "Move the button")
    expect(big_blind).to_have_text("Seat 1")
    page.get_by_label("Players").select_option("2")
    expect(page.locator("tbody tr").first).to_have_text("Seat 1: Button and small blind12")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_cheat_sheet_prints_on_the_two_sides_of_a_page(visit, paper):
    page = visit("cheat-sheet", color_scheme="dark")
    beginners, sheet = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    assert all(part in beginners.extract_text() for part in ("Texas Hold'em", "Showdown"))
    text = " ".join(sheet.extract_text().split())
    assert "1,302,540 ways" in text
    assert "400 + 300 = 700" in text
    assert "all to that" in text  # the last sentence is not cut off


def test_a_lesson_links_to_the_tools_with_its_own_figures(visit):
    page = visit("?lesson=side-pot&step=13")
    page.get_by_text("Tools", exact=True).click()
    page.get_by_role("link", name="Pot odds of this call").click()
    expect(page.get_by_label("The pot", exact=True)).to_have_value("900")
    expect(page.get_by_label("Your hand", exact=True)).to_have_value("Ks Qc")


@pytest.mark.parametrize(
    "path", ["compare?at=board", "omaha", "odds", "positions?players=10", "cheat-sheet"]
)
@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_accessibility(visit, path, size, scheme):
    page = visit(path, size, color_scheme=scheme)
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)
