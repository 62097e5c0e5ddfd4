import re

import pytest


@pytest.fixture
def page(browser):
    """It must raise no error, and ask nothing of any other machine."""
    opened, faults = browser.new_context(viewport={"width": 1366, "height": 768}, has_touch=True).new_page(), []
    opened.set_default_timeout(40_000)
    opened.on("pageerror", lambda error: faults.append(error.stack))
    opened.on(
        "request",
        lambda request: re.match("(blob:)?http://127.0.0.1:|data:|file:", request.url) or faults.append(request.url),
    )
    yield opened
    opened.context.close()
    assert faults == []
