from ui.host import page, run

run(
    [
        page("", "Lessons", "ui.pages.course"),
        page("pots", "Side pots", "ui.pages.pots"),
        page("glossary", "Glossary", "ui.pages.glossary"),
    ]
)
