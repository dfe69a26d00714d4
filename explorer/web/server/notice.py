"""A page of one sentence, in every language, for a browser that cannot be shown the app."""

from explorer.text import LANGUAGES, say


def notice(key: str, again: int = 0) -> str:
    """With `again`, the browser asks again after so many seconds."""
    return (
        '<!doctype html><meta name="viewport" content="width=device-width"><title>Rules Explorer</title>'
        + (f'<meta http-equiv="refresh" content="{again}">' if again else "")
        + '<link rel="icon" href="data:,">'
        + '<body style="margin: 2em; background: #faf7ef; font: 18px system-ui, sans-serif">'
        + "".join(f'<p lang="{lang}">{say(key, lang)}</p>' for lang in LANGUAGES)
    )
