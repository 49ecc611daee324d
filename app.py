from ui.host import page, run
from ui.site import PAGES

run([page(one.path, one.label, f"ui.pages.{one.id}.page") for one in PAGES])
