"""Turn a notebook's figures into small PNGs, which show everywhere, GitHub included."""

import base64
import io
from contextlib import contextmanager

import plotly.offline
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.driving import launch

PLOTLY = "application/vnd.plotly.v1+json"


def small_png(screenshot, colours=128):
    picture, written = Image.open(io.BytesIO(screenshot)).convert("RGB"), io.BytesIO()
    few = picture.quantize(colours, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    few.save(written, "png", optimize=True)
    return written.getvalue()


@contextmanager
def camera():
    """Gives a function from an output's data to a PNG in base 64, or to None if it holds no figure."""
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 720, "height": 700})
        page.set_content('<body style="margin:0;font-family:sans-serif"><div id="figure"></div>')
        page.add_script_tag(content=plotly.offline.get_plotlyjs())

        def photograph(data):
            page.evaluate("() => { Plotly.purge('figure'); document.getElementById('figure').replaceChildren() }")
            if PLOTLY in data:
                page.evaluate("async (f) => { await Plotly.newPlot('figure', f.data, f.layout) }", data[PLOTLY])
            elif "rx-stand-in" in data.get("text/html", ""):  # a saved notebook keeps no widget
                shown = data["text/html"].partition("</style>")[2]
                page.locator("#figure").evaluate(
                    """(el, html) => {
                        el.innerHTML = html;
                        el.querySelector('p').remove();  // the notebook itself says what to press
                        return el.querySelector('img').decode();
                    }""",
                    shown,
                )
            else:
                return None
            shown = page.locator("#figure :is(.main-svg, img)").first
            return base64.b64encode(small_png(shown.screenshot())).decode()

        yield photograph
