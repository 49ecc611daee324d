"""The baseline for taps and for a class: about the least that a Streamlit page can do."""

import streamlit as st

taps = st.session_state.setdefault("taps", 0)
st.button("Tap", on_click=lambda: st.session_state.update(taps=taps + 1))
st.write(f"Taps: {taps}")
