"""Brief ways to drive the desk."""

from playwright.sync_api import expect

SLOW_MS = 180_000
expect.set_options(timeout=40_000)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def as_reviewer(page, address):
    page.add_init_script("localStorage.setItem('author', 'Reviewer')")
    page.goto(address)


def verdict(page):
    return page.locator(".verdict h2")


def downloaded(page, name):
    with page.expect_download(timeout=SLOW_MS) as download:
        press(page, name)
    return download.value.path().read_bytes()


def click_plan(page, x_m, y_m=0, where=".stage"):
    box = (canvas := page.locator(f"{where} .plan canvas")).bounding_box()
    px_per_m = min(box["width"] / 115, box["height"] / 78)
    canvas.click(position={"x": box["width"] / 2 + x_m * px_per_m, "y": box["height"] / 2 - y_m * px_per_m})
