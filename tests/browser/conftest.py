from functools import partial

import pytest

from tests import server
from tests.browser.driving import open_at
from tests.proxy import Proxy


@pytest.fixture(scope="session")
def address(browser):
    with server.app() as (url, _):
        yield url


@pytest.fixture
def visit(address, new_page):
    return partial(open_at, new_page, address)


@pytest.fixture
def link(address):
    with Proxy(address) as proxy:
        yield proxy


@pytest.fixture
def visit_by(link, new_page):
    """As `visit`, but over a link that the test can slow down or cut."""
    return partial(open_at, new_page, link.address)
