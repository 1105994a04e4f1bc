from journal.formats import prose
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
