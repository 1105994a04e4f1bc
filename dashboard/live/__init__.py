"""Hosts pages in Streamlit. With `static/streamlit/`, it holds every internal of it that Hubris relies on.

After an upgrade of Streamlit, tests/dashboard/live/test_internals.py names what broke.
"""
