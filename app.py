from functools import partial

import streamlit as st

from ui.server.classes.hub import Hub
from ui.server.classes.routes import class_routes
from ui.server.middleware import MIDDLEWARE
from ui.server.routes import routes
from ui.server.startup import starting
from ui.server.streamlit_pages import show_pages

hub = Hub()
app = st.App(
    show_pages,
    routes=[*routes(), *class_routes(hub)],
    middleware=MIDDLEWARE,
    lifespan=partial(starting, hub),
)
