"""The pages of the app. The routes, Streamlit's navigation and the menus all read this list."""

from enum import Enum, auto
from typing import NamedTuple


class Menu(Enum):
    BAR = auto()
    MORE = auto()


class Page(NamedTuple):
    id: str  # its package in `ui/pages`
    path: str
    label: str
    menu: Menu | None = Menu.MORE
    keeps_files: bool = False  # the browser keeps what is uploaded to it
    resumes: bool = False  # its tab leads back to where the visitor left it


PAGES = (
    Page("course", "", "Lessons", Menu.BAR),
    Page("pots", "pots", "Side pots", Menu.BAR, resumes=True),
    Page("practice", "practice", "Practice", Menu.BAR, resumes=True),
    Page("rulings", "rulings", "Rulings"),
    Page("drills", "drills", "Drills"),
    Page("review", "review", "Review"),
    Page("hand", "hand", "Open your own hand", keeps_files=True),
    Page("build", "build", "Build a hand"),
    Page("compare", "compare", "Compare hands"),
    Page("omaha", "omaha", "Omaha"),
    Page("odds", "odds", "Pot odds"),
    Page("positions", "positions", "Positions"),
    Page("cheat_sheet", "cheat-sheet", "Cheat sheet"),
    Page("glossary", "glossary", "Glossary"),
    Page("search", "search", "Search", None),
    Page("worksheet", "worksheet", "Worksheet", None),
)
