import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.demo.markdown import to_html


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>x</script> &amp;", "&lt;script&gt;x&lt;/script&gt; &amp;amp;"),
        ("[a](javascript:x)", "[a](javascript:x)"),
        ("```<i>```", "<pre>&lt;i&gt;</pre>"),
        ("||<i> **a**||", '<span class="spoiler"><span>&lt;i&gt; <strong>a</strong></span></span>'),
        (r"\*a\* \<\@1\> `<@1>`", "*a* &lt;@1&gt; <code>&lt;@1&gt;</code>"),
        (
            "## A\n-# b\n> c\nd\n\n__e__",
            "<h2>A</h2><small>b</small><blockquote><p>c</p></blockquote>d\n\n<u>e</u>",
        ),
        ("\u2067**(a)**\u2069", "\u2067<strong>(a)</strong>\u2069"),
        (r"***a*** **b\***", "<strong><em>a</em></strong> <strong>b*</strong>"),
        ("3. a\nb", '<ol start="3"><li>a</li></ol>b'),
    ],
)
def test_markdown_is_discords_and_typed_html_stays_text(text, html):
    assert to_html(text) == html


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*'*_|`<>[]()\\\n" a', "> ", "- ", "<b>", "http://"]), max_size=12))
def test_no_run_of_marks_breaks_the_page_or_lets_a_tag_through(marks):
    for text in ("".join(marks), ("".join(marks) * 2000)[:2000]):
        assert "<b>" not in to_html(text)
