"""The app away from its usual address. Every connection here is on loopback."""

import os
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests import server
from tests.browser.driving import at_step, press


@pytest.fixture(scope="module")
def under_base_path(browser):
    settings = os.environ | {"STREAMLIT_SERVER_BASE_URL_PATH": "school/poker"}
    with server.app(base_path="school/poker/", env=settings) as (url, _):
        yield url


def test_links_and_keys_under_a_base_path(under_base_path, new_page):
    page = new_page()
    page.goto(under_base_path.rstrip("/"))
    page.get_by_role("link", name="Side pots", exact=True).click()
    press(page, "Picture of the layers")
    expect(page.locator(".js-plotly-plot")).to_be_visible()
    press(page, "Clear")
    assert page.url.startswith(f"{under_base_path}pots?p=1.")
    page.get_by_role("link", name="Lessons").click()
    page.get_by_role("link", name="Start playing").click()
    at_step(page, 1)
    page.keyboard.press("PageDown")
    page.wait_for_url("**step=2")
    page.reload()
    at_step(page, 2)
    page.get_by_role("link", name="Side pots", exact=True).click()
    page.wait_for_url(f"{under_base_path}pots?p=1.*")


def test_links_and_keys_inside_an_iframe(address, new_page):
    page, outer = new_page(), f"http://127.0.0.1:{server.free_port()}/"
    html = (
        f'<iframe src="{address}?lesson=side-pot&step=5&embed=true" width=1200 height=680></iframe>'
    )
    page.route(outer, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.context.grant_permissions(["local-network-access"])
    page.goto(outer)
    inner = page.frame_locator("iframe")
    press(inner, "Next")
    page.keyboard.press("PageDown")
    at_step(inner, 7)
    inner.get_by_role("link", name="Side pots", exact=True).click()
    press(inner, "Share the link")
    assert inner.get_by_label("The link").input_value().startswith(f"{address}pots?p=1.")


def test_by_default_only_one_loopback_address_is_served(address):
    port = int(address.rstrip("/").rpartition(":")[2])
    with pytest.raises(OSError, match=r"refused|timed out|assign"):
        socket.create_connection(("127.0.0.2", port), timeout=2)


def test_classroom_prints_its_address_and_shares_it(new_page):
    flags = ("--classroom", "--address", "teacher.example")
    with server.app(*flags, stdout=subprocess.PIPE, encoding="utf-8") as (url, process):
        public = url.replace("127.0.0.1", "teacher.example")
        page = new_page()
        page.goto(f"{url}pots?do=share")
        assert page.get_by_label("The link").input_value().startswith(f"{public}pots?p=")
        if sys.platform == "linux":
            socket.create_connection(("127.0.0.2", int(url[:-1].rpartition(":")[2]))).close()
        process.terminate()
        printed = process.stdout.read()
    assert public in printed
    assert "Anyone on this network can open the app" in printed
    assert printed.count("█") > 50


def test_streamlit_run_works_too(new_page):
    port = server.free_port()
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true"]
    with server.running([*command, f"--server.port={port}"], port) as (url, _):
        page = new_page()
        page.goto(f"{url}?lesson=side-pot&step=5")
        at_step(page, 5)


def test_the_command_opens_a_browser_unless_told_not_to(tmp_path):
    opened, port = tmp_path / "opened", server.free_port()
    note = f"import sys, pathlib; pathlib.Path(r'{opened}').write_text(sys.argv[1])"
    settings = os.environ | {"BROWSER": f'"{sys.executable}" -c "{note}" %s'}
    with server.app(env=settings):
        time.sleep(1)
    assert not opened.exists()
    with server.running([*server.POKERSTEPS, "--port", str(port)], port, env=settings):
        for _ in range(200):
            if opened.exists() and opened.read_text():
                break
            time.sleep(0.1)
    assert opened.read_text() == f"http://localhost:{port}/"
