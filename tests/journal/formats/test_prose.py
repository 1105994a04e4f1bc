import pytest

from journal.formats import prose
from journal.review.discord import for_discord
from journal.review.markdown_text import formatted
from projections.names import Glossary

KNOWN = Glossary({"ida roux": "Ida Roux"}, {"ida": "Ida Roux"})


def address(name):
    return f"#{name}"


def test_words_stay_text_and_their_mentions_become_links():
    html = prose.linked("<b>*Ida*</b> meets [[Nobody|a stranger]].", KNOWN, address)
    assert html == '&lt;b&gt;*<a class="mention" href="#Ida Roux">Ida</a>*&lt;/b&gt; meets a stranger.'


def test_markdown_loads_and_runs_nothing():
    text = "# Log\n**[[ida roux|She]]** <script>x</script> ![map](http://x.test/a.png) [y](javascript:z)"
    html = prose.markdown(text, KNOWN, address)
    assert '<h3>Log</h3>\n<p><strong><a class="mention" href="#Ida Roux">She</a></strong> &lt;script&gt;' in html
    assert "![map](http://x.test/a.png) [y](javascript:z)" in html


SHE = '<a class="mention" href="#Ida Roux">{}</a>'.format


@pytest.mark.parametrize(
    ("text", "html", "markdown"),
    [
        ("a | b\n-|-\n[[Ida|she]] | 2", f"<td>{SHE('she')}</td>\n<td>2</td>", "| she | 2 |"),
        ("[[Ida|she]] | b\n-|-\n[[Ida\\|her]] | 2", f"<td>{SHE('her')}</td>", "| she | b |"),
        ("# [[Ida|she]]", f"<h3>{SHE('she')}</h3>", "## she"),
        ("*[[Ida|she]]*", f"<em>{SHE('she')}</em>", "*she*"),
        ("[[Ida|the *bold*]]", f"{SHE('the ')}<em>{SHE('bold')}</em>", "the *bold*"),
        ("*a [[Ida|b*]]", f"*a {SHE('b*')}", "\\*a b\\*"),
        ("[[Ida|a `b` &#93;]]", SHE("a `b` &amp;#93;"), "a \\`b\\`"),
        ("[[Ida|she]](1886)", f"{SHE('she')}(1886)", "she(1886)"),
        ("[[Ida]]: *gone*", f"{SHE('Ida')}: <em>gone</em>", "Ida: *gone*"),
        ("[see [[Ida|her]]](http://x.test '[[Ida|she]]')", ">see her</a>", "[see her](http://x.test)"),
        ("`[[Ida|she]]`\n\n    [[Ida|her]]", "<code>she</code>", "she\n\nher"),
        ("a\u202eb &#x202e;c `\u2066d`", "ab c <code>d</code>", "ab c d"),
    ],
)
def test_a_mention_reads_as_its_label_anywhere_and_nothing_reads_backwards(text, html, markdown):
    page, written = prose.markdown(text, KNOWN, address), formatted(text, under=1)
    assert html in page
    assert markdown in written
    assert not set(page + written) & set("[\ufffe\u202e\u2066") - set(markdown)


@pytest.mark.parametrize(
    ("text", "html", "discord"),
    [
        (
            "> [!TIP]+ Ask **[[Ida]]** first\n> She knows.",
            f'<blockquote class="callout good"><p><strong>Ask {SHE("Ida")} first</strong></p><p>She knows.</p></blockquote>',
            "> **Ask Ida first**\n> \n> She knows.",
        ),
        ("> [!cite]", '<blockquote class="callout plain"><p><strong>Cite</strong></p></blockquote>', "> **Cite**"),
        ("A ==*red* key== ^a1b2c3", "<p>A <mark><em>red</em> key</mark></p>", "A ***red* key**"),
        ("- one ^first\n\n^list", "<ul><li>one</li></ul>", "- one"),
        ("a == b ===c=== 2 ^3", "<p>a == b ===c=== 2 ^3</p>", "a == b ===c=== 2 ^3"),
        ("`==a==` \\==b== \\^c", "<p><code>==a==</code> ==b== ^c</p>", "==a== ==b== ^c"),
    ],
)
def test_obsidians_marks_show_as_it_shows_them(text, html, discord):
    assert prose.markdown(text, KNOWN, address).replace("\n", "") == html
    assert for_discord(formatted(text, under=1)).replace("\\", "").strip() == discord


ADDRESS = "http://x.test/"
SWELLING = {
    "a repeated address": lambda n: "[a] " * (n // 8) + f"\n\n[a]: {ADDRESS}{'é' * (n // 2)}",
    "a repeated title": lambda n: "[a]\n\n" * (n // 10) + f"[a]: {ADDRESS} '{'t' * (n // 2)}'",
    "a link over many lines": lambda n: "[" + "a\n" * (n // 2) + f"]({ADDRESS}{'a' * 500})",
    "short rows in a wide table": lambda n: "|a" * (n // 8) + "\n" + "|-" * (n // 8) + "\n" + "b\n" * (n // 4),
    "highlights within highlights": lambda n: "==a " * (n // 8) + "b== " * (n // 8),
    "bold within bold": lambda n: "*" * (n // 2) + "a" + "*" * (n // 2),
}


@pytest.mark.parametrize("kind", SWELLING)
@pytest.mark.parametrize("size", [10_000, 40_000])
def test_what_is_written_grows_no_faster_than_the_text(kind, size):
    text = SWELLING[kind](size)
    written = formatted(text, under=1)
    assert max(map(len, (prose.markdown(text, KNOWN, address), written, for_discord(written)))) < 10 * size


def test_a_reference_link_may_be_used_several_times():
    text = f"See [the map][m], [again][m] and [m].\n\n[m]: {ADDRESS}{'a' * 200}"
    assert prose.markdown(text, KNOWN, address).count(f'href="{ADDRESS}') == 3
