"""Streamlit draws a widget's new element before it removes the old one, and Playwright refuses a locator that finds two.

So a locator waits for one to be left, as it already waits for one to appear. Two that stay still fail the test.
"""

from functools import wraps
from time import monotonic, sleep

from playwright.sync_api import Error, Locator, LocatorAssertions

PATIENCE_SECONDS = 15
ACTIONS = ("check", "click", "fill", "focus", "inner_text", "press", "select_option", "set_input_files", "uncheck")


def outlast_redraws(patch):
    assertions = [name for name in vars(LocatorAssertions) if name.startswith(("to_", "not_to_"))]
    for kind, names in ((Locator, ACTIONS), (LocatorAssertions, assertions)):
        for name in names:
            patch.setattr(kind, name, patient(getattr(kind, name)))


def patient(method):
    @wraps(method)
    def call(*arguments, **options):
        __tracebackhide__ = True
        until = monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return method(*arguments, **options)
            except (Error, AssertionError) as error:
                if "strict mode violation" not in str(error) or monotonic() > until:
                    raise
                sleep(0.1)

    return call
