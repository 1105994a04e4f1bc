"""The Table's cards, as the GM uses them."""


def card(page, name):
    return page.get_by_role("article", name=name)


def pick(page, *names):
    for name in names:
        page.get_by_role("article", name=name, exact=True).locator(".pick").click()


def choose(page, row, name):
    """Fills one row of the form: on a card if the name has one, and otherwise in the row."""
    group = page.locator("form").get_by_role("group", name=row)
    group.wait_for()
    if page.locator(".pick").get_by_text(name, exact=True).count():
        group.locator("small").click()
        pick(page, name)
    else:
        group.get_by_label(name).check()


def in_menu(page, name, label):
    """Opens the menu of this card that holds a button, and gives that button."""
    button = page.locator("button", has_text=label)
    card(page, name).locator(".menu", has=button).locator("summary").click()
    return card(page, name).locator(".menu[open]").locator(button).first
