"""HTML for a browser that cannot be shown the app. It is in every language, since none has been chosen yet."""

from explorer.text import LANGUAGES, say

_COVER = "position: fixed; top: 0; left: 0; right: 0; bottom: 0; z-index: 9000; padding: 2em; background: #faf7ef"
_FONT = "font: 18px system-ui, sans-serif"


def paragraphs(key: str) -> str:
    return "".join(f'<p lang="{lang}">{say(key, lang)}</p>' for lang in LANGUAGES)


def notice_page(key: str, again: int = 0) -> str:
    """A page of one message. With `again`, it reloads after so many seconds."""
    return (
        '<!doctype html><meta name="viewport" content="width=device-width"><title>Rules Explorer</title>'
        + (f'<meta http-equiv="refresh" content="{again}">' if again else "")
        + f'<link rel="icon" href="data:,"><body style="margin: 2em; background: #faf7ef; {_FONT}">{paragraphs(key)}'
    )


def browser_check() -> str:
    """Sets `window.rxSupported`, and tells a browser that is too old. Any browser can read this script.

    DecompressionStream came with Safari 16.4, `color-mix` with Chrome 111, and `:has` with Firefox 121.
    """
    return f"""<div id="rx-old-browser" role="alert" hidden style="{_COVER}; {_FONT}">{paragraphs("old-browser")}</div>
    <script>
      window.rxSupported = Boolean(window.DecompressionStream) &&
        CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))");
      document.getElementById("rx-old-browser").hidden = window.rxSupported;
    </script>"""
