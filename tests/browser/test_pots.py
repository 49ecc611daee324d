import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    DESKTOP,
    PHONE,
    accessibility_faults,
    download,
    press,
    scrolls_sideways,
    tap_once,
)


def test_enter_a_problem_check_a_wrong_answer_and_reopen_the_link(visit, address):
    page = visit("pots", PHONE, has_touch=True)
    press(page, "Clear")
    expect(page.get_by_label("Amount in row 1")).to_be_focused()
    expect(page.get_by_label("Amount in row 1")).to_have_attribute("inputmode", "decimal")
    page.keyboard.type("100\n250\n600", delay=70)
    expect(page.locator("#pots b")).to_have_text(["300", "300", "350"])
    tap_once(page, "Player 1")
    expect(page.locator("#next-best button")).to_have_text(["Player 2", "Player 3"])
    tap_once(page, "Player 3")
    page.get_by_text("Check my answer").tap()
    page.get_by_label("Chips to Player 1").fill("600")
    page.get_by_label("Chips to Player 3").fill("350")
    press(page, "Check")
    expect(page.locator(".marking")).to_contain_text("The short stack takes everything")
    assert not scrolls_sideways(page)

    again = visit(page.url.removeprefix(address), PHONE)
    expect(again.locator(".marking")).to_contain_text("Chips to Player 3: 350, should be 650")
    expect(again.locator("#outcome")).to_have_text(
        "350 goes back to Player 3. Player 1 wins the main pot of 300. "
        "Player 3 wins the side pot of 300."
    )


def test_typing_is_never_overwritten_by_an_answer(visit):
    page = visit("pots")
    page.get_by_label("Name in row 1").fill("")
    page.get_by_label("Name in row 1").press_sequentially("Linus the Third", delay=190)
    expect(page.locator("#pots")).to_contain_text("for Linus the Third,")


def test_paste_upload_picture_and_download(visit):
    page = visit("pots")
    page.get_by_text("Paste or upload").click()
    page.get_by_label("Columns").fill("player\tput_in\nAnn\tlots")
    press(page, "Use this table")
    expect(page.get_by_role("alert")).to_contain_text("Row 2 (Ann)")
    expect(page.get_by_label("Columns")).to_have_value("player\tput_in\nAnn\tlots")
    table = "player;put_in;rank\n<b>Zoë</b>;1,50;1\n5$/10$;4;2".encode("utf-16")
    page.set_input_files("[type=file]", {"name": "t.csv", "mimeType": "text/csv", "buffer": table})
    expect(page.locator("#outcome")).to_contain_text("<b>Zoë</b> wins the pot of 3.")
    press(page, "Picture of the layers")
    expect(page.locator(".xtick")).to_have_text(["<b>Zoë</b>", "5$/10$"])
    assert b'"5$/10$","4"' in download(page, "Download CSV")


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_accessibility(visit, size, scheme):
    page = visit("pots?mode=rounds&by=cards&checked=1&mine0=5&do=share", size, color_scheme=scheme)
    assert accessibility_faults(page) == []
