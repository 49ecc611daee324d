"""The baseline: about the least that a Streamlit page can do, served as this app is."""

import streamlit as st
from starlette.middleware import Middleware

from ui.server.middleware import CompressedOnce


def page():
    taps = st.session_state.setdefault("taps", 0)
    st.button("Tap", on_click=lambda: st.session_state.update(taps=taps + 1))
    st.write(f"Taps: {taps}")


app = st.App(page, middleware=[Middleware(CompressedOnce)])
