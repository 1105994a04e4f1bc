"""The HTML that a tab opens with: the shell of a light page, or of Streamlit's front end.

Until its scripts have drawn the page, and if they never do, it leads to the chronicle.
"""

from urllib.parse import quote

from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from dashboard.live import frontend
from dashboard.web import assets, chronicle
from dashboard.web.error_pages import STYLE, language_of
from domain.text import Text
from journal.views.markup import join, tag

ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="12" r="10" fill="#8f4a1a"/>'
    '<path d="M9 19l4 7h6l4-7" fill="none" stroke="#8f4a1a" stroke-width="1.5"/>'
    '<path d="M12 26h8v5h-8z" fill="#b9812f"/></svg>'
)

# Sends a browser that can't parse the scripts to the chronicle. Any browser must parse this one: keep it ES3.
_CHECK = Markup(
    'try { new Function("class Newest { static {} }; return /(?<=lookbehind)/")(); }'
    f'catch (tooOld) {{ location.replace("{chronicle.PATH}" + location.search); }}'
)

# Hides the link to the chronicle for 3 s, so that a page that opens promptly never shows it.
_DELAYED = "#root>.notice{animation:wait 3s}@keyframes wait{from,to{visibility:hidden}}"

# static/busy.js marks the body. The notice holds both languages, since a reader switches without a reload.
_BUSY = (
    "#busy{position:fixed;top:.4rem;left:50%;transform:translateX(-50%);z-index:1000000;pointer-events:none}"
    "#busy p{display:none;margin:0;padding:.4rem .9rem;white-space:nowrap;font:.95rem sans-serif;border-radius:4px;"
    "color:var(--ink);background:var(--sheet);border:1px solid var(--brass);box-shadow:0 2px 10px #0005}"
    "#busy progress{width:4rem;margin-left:.6rem;vertical-align:middle;accent-color:var(--brass)}"
    ":lang(en) .busy #busy [lang=en],:lang(fr) .busy #busy [lang=fr]{display:block}"
)

_WORKING = Text("Hubris is working…", "Hubris travaille…")

_OPENING = Text("The journal is slow to open.", "Le journal tarde à s’ouvrir.")

_READ = Text("Read the chronicle instead", "Lire plutôt la chronique")


def start_page(request: HTTPConnection, *, light: bool) -> Response:
    language, address = language_of(request), f"{chronicle.PATH}?{request.url.query}"
    head = join(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", "Hubris"),
        tag("noscript", tag("meta", http_equiv="refresh", content=f"0; url={address}")),
        tag("style", Markup(STYLE + _DELAYED + _BUSY)),
        tag("script", _CHECK),
        tag("link", rel="icon", href=f"data:image/svg+xml,{quote(ICON)}") if light else None,
        [tag("link", rel="modulepreload", href=assets.url(module)) for module in sorted(assets.SCRIPTS.glob("*.js"))],
        tag(
            "script",
            type="module",
            src=assets.url(assets.SCRIPTS / ("light/main.js" if light else "streamlit/main.js")),
        ),
        None if light else frontend.scripts(),
    )
    waiting = tag("div.notice", tag("p", _OPENING.say(language)), tag("a", _READ.say(language), href=address))
    bar = tag("progress", aria_hidden="true")
    busy = tag("div", tag("p", _WORKING.en, bar, lang="en"), tag("p", _WORKING.fr, bar, lang="fr"), id="busy")
    # In the body, our styles come after those that Streamlit adds to the head.
    styles = tag("link", rel="stylesheet", href=assets.stylesheet_url())
    body = tag("body", styles, tag("div", waiting, id="root"), tag("div", busy, aria_live="polite"))
    page = tag(
        "html", tag("head", head), body, lang=language, class_="light" if light else None, data_version=assets.version()
    )
    return HTMLResponse(f"<!doctype html>{page}")
