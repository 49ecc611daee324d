import streamlit as st

from ui.server.middleware import MIDDLEWARE
from ui.server.routes import routes
from ui.server.startup import starting
from ui.server.streamlit_pages import show_pages

app = st.App(show_pages, routes=routes(), middleware=MIDDLEWARE, lifespan=starting)
