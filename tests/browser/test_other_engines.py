"""A lesson, the checker and the practice table in Firefox, and in WebKit as on an iPhone."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.formats.test_pokerstars import CASH
from tests.helpers import unavailable

# Selenium must neither fetch a driver nor report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def needed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or unavailable(f"BROWSER TEST NOT RUN: {names[0]} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options, driver_path = webdriver.WebKitGTKOptions(), needed("WebKitWebDriver")
    browsers = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = needed("MiniBrowser", *browsers)
    options.add_argument("--automation")
    screen = [needed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.driver.execute_script(script, selector)

    def sees(self, selector, text):
        WebDriverWait(self.driver, 40, 0.1).until(
            lambda _: text in " | ".join(self.texts(selector)), f"no {text!r} in {selector}"
        )

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def press(self, name):
        time.sleep(0.5)  # past the guard against double taps
        path = f'//button[normalize-space()="{name}" and not(@disabled)]'
        self.driver.find_element(By.XPATH, path).click()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()


@pytest.fixture(scope="module", params=[firefox, webkit])
def visitor(request):
    with request.param() as driver:
        driver.set_window_size(520, 950)
        yield Visitor(driver)


def test_a_lesson(visitor, address):
    visitor.driver.get(f"{address}?lesson=smallest-raise")
    visitor.sees(".status", "step 1 of")
    visitor.press("Next")
    visitor.find(".question input").send_keys("10.00", Keys.ENTER)
    visitor.sees(".options", "6 + 4 = 10")
    visitor.type(Keys.PAGE_DOWN, Keys.PAGE_DOWN)
    visitor.sees(".status", "step 4 of")
    WebDriverWait(visitor.driver, 10).until(lambda driver: driver.current_url.endswith("step=4"))
    visitor.driver.refresh()
    visitor.sees(".status", "step 4 of")


def test_the_checker_across_a_cut(visitor, link):
    visitor.driver.get(f"{link.address}pots")
    visitor.sees("#outcome", "Linus wins")
    visitor.press("Clear")
    visitor.sees(".lead", "Type what each player put in")
    link.cut()
    visitor.type("100", Keys.ENTER, "250", Keys.ENTER, "600")
    visitor.sees(".notice", "No connection")
    link.restore()
    visitor.sees("#pots b", "300 | 300 | 350")
    visitor.find("#next-best button").click()
    visitor.sees(".order", "Best")


def test_the_practice_table(visitor, address):
    visitor.driver.get(f"{address}practice?seed=1&pace=instant")
    visitor.sees(".turn-controls", "Call 20")
    visitor.press("Pot")
    visitor.sees(".turn-controls", "Raise to 90")
    visitor.press("Fold")
    visitor.sees(".turn-controls", "Next hand")
    visitor.press("Next hand")
    visitor.sees("h1", "Hand 2")


def test_a_list_of_hands_is_kept(visitor, address):
    visitor.driver.get(f"{address}hand")
    visitor.sees("h1", "Your own hand")
    paste = "document.querySelector('textarea').value = arguments[0]"
    visitor.driver.execute_script(paste, f"{CASH}\n\n" * 3)
    visitor.press("Open")
    visitor.sees("h2", "3 hands")
    visitor.driver.refresh()
    visitor.sees("h2", "3 hands")
