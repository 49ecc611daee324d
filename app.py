from ui.host import page, run

run(
    [
        page("", "Lessons", "ui.pages.course"),
    ]
)
