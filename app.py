from ui.host import page, run

run(
    [
        page("", "Lessons", "ui.pages.course.page"),
        page("pots", "Side pots", "ui.pages.pots.page"),
        page("practice", "Practice", "ui.pages.practice.page"),
        page("drills", "Drills", "ui.pages.drills.page"),
        page("hand", "Your own hand", "ui.pages.hand.page"),
        page("build", "Build a hand", "ui.pages.build.page"),
        page("worksheet", "Worksheet", "ui.pages.worksheet.page"),
        page("compare", "Compare hands", "ui.pages.compare.page"),
        page("omaha", "Omaha", "ui.pages.omaha.page"),
        page("odds", "Pot odds", "ui.pages.odds.page"),
        page("positions", "Positions", "ui.pages.positions.page"),
        page("cheat-sheet", "Cheat sheet", "ui.pages.cheat_sheet.page"),
        page("glossary", "Glossary", "ui.pages.glossary.page"),
    ]
)
