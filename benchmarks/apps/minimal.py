"""The baseline: about the least that a Streamlit page can do, served as this app is."""

import streamlit as st

from ui.server.middleware import MIDDLEWARE


def page():
    taps = st.session_state.setdefault("taps", 0)
    st.button("Tap", on_click=lambda: st.session_state.update(taps=taps + 1))
    st.write(f"Taps: {taps}")


app = st.App(page, middleware=MIDDLEWARE)
