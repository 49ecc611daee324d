import pytest

from tests import server
from tests.browser.driving import DESKTOP


@pytest.fixture(scope="session")
def address(browser):
    with server.app() as (url, _):
        yield url


@pytest.fixture
def visit(address, new_page):
    def go(path="", size=DESKTOP, **options):
        page = new_page(size, **options)
        page.goto(address + path)
        page.wait_for_selector(".ps .page")
        return page

    return go
