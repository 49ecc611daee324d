from ui.host import page, run

run(
    [
        page("", "Lessons", "ui.pages.course"),
        page("pots", "Side pots", "ui.pages.pots"),
        page("practice", "Practice", "ui.pages.practice"),
        page("drills", "Drills", "ui.pages.drills"),
        page("hand", "Your own hand", "ui.pages.hand"),
        page("build", "Build a hand", "ui.pages.build"),
        page("worksheet", "Worksheet", "ui.pages.worksheet"),
        page("compare", "Compare hands", "ui.pages.compare"),
        page("omaha", "Omaha", "ui.pages.omaha"),
        page("odds", "Pot odds", "ui.pages.odds"),
        page("positions", "Positions", "ui.pages.positions"),
        page("cheat-sheet", "Cheat sheet", "ui.pages.cheat_sheet"),
        page("glossary", "Glossary", "ui.pages.glossary"),
    ]
)
