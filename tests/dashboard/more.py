def open_form(page, word):
    """Searches under “More…”, and takes the best match."""
    page.get_by_role("button", name="More…").click()
    page.keyboard.type(f"{word}\n")
