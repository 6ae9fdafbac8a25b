"""A message's text as HTML. markdown-it reads the Markdown; these rules add Discord's own marks.

Mentions and times are left as empty elements, which the page fills in and keeps up to date.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_MARKS: dict[str, Callable[[re.Match[str]], str]] = {
    r"<@!?(\d+)>": lambda m: f'<a class="mention" data-person="{m[1]}"></a>',
    r"<#(\d+)>": lambda m: f'<a class="mention" data-channel="{m[1]}"></a>',
    r"<(/[\w -]+):\d+>": lambda m: f'<a class="mention" data-command="{m[1]}">{m[1]}</a>',
    r"<a?:(\w+):\d+>": lambda m: f'<img class="emoji" src="emoji/{m[1]}" alt=":{m[1]}:">',
    r"<t:(-?\d{1,12})(?::([tTdDfFR]))?>": (
        lambda m: f'<time data-at="{m[1]}" data-style="{m[2] or "f"}"></time>'
    ),
    # CommonMark would not end these after a bracket, as in "**(a)**b".
    r"(?s)\*\*(?!\*\*)((?:\\.|[^\\])+?)\*\*(?!\*)": lambda m: f"<strong>{_inline(m[1])}</strong>",
    r"(?s)__(?!__)((?:\\.|[^\\])+?)__(?!_)": lambda m: f"<u>{_inline(m[1])}</u>",
    r"(?s)\|\|(.+?)\|\|": lambda m: f'<span class="spoiler"><span>{_inline(m[1])}</span></span>',
    r"https://discord\.com/channels/(?:\d+|@me)/(\d+)(?:/(\d+))?": (
        lambda m: f'<a class="mention" data-channel="{m[1]}" data-message="{m[2] or ""}"></a>'
    ),
    r"https?://[!#-;=?-~]*[\w/]": lambda m: f'<a href="{escape(m[0])}">{escape(m[0])}</a>',
}

# Unlike CommonMark's, Discord's headings, quotes and list items end with their line.
_BLOCK = re.compile(
    r"```(?:\w*\n)?(?P<code>(?s:.+?))```\n?"
    r"|^-# (?P<subtext>.+)\n?"
    r"|^(?P<line>(?:#{1,3}|>| *[-*]| *\d+\.) .+)\n?",
    re.MULTILINE,
)


@lru_cache(maxsize=4096)
def to_html(text: str) -> str:
    parts = []
    end = 0
    for block in _BLOCK.finditer(text):
        parts.append(_inline(text[end : block.start()]))
        if block["code"]:
            parts.append(f"<pre>{escape(block['code'])}</pre>")
        elif block["subtext"]:
            parts.append(f"<small>{_inline(block['subtext'])}</small>")
        else:
            parts.append(_parser.render(block["line"]).replace("\n", ""))
        end = block.end()
    return "".join([*parts, _inline(text[end:])])


def _inline(text: str) -> str:
    return str(_parser.renderInline(text))


def _mark(state: StateInline, silent: bool) -> bool:
    for pattern, html in _PATTERNS:
        if match := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push("html_inline", "", 0).content = html(match)
            state.pos = match.end()
            return True
    return False


_PATTERNS = [(re.compile(pattern), html) for pattern, html in _MARKS.items()]
_parser = MarkdownIt("zero").enable(
    ["backticks", "blockquote", "emphasis", "escape", "heading", "link", "list", "strikethrough"]
)
_parser.inline.ruler.before("emphasis", "discord", _mark)
_parser.inline.add_terminator_char("|")
_parser.inline.add_terminator_char("h")
