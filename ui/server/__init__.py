"""The only code that knows Streamlit or HTTP."""
