"""Turn a notebook's figures into small PNGs, which show everywhere, GitHub included."""

import base64
import io
from contextlib import contextmanager

import plotly.offline
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.driving import launch

PLOTLY = "application/vnd.plotly.v1+json"
# Run in the kernel: a saved notebook keeps no widget, so a stepper stands as a picture of its figure.
STEPPER_AS_FIGURE = (
    "get_ipython().display_formatter.mimebundle_formatter.for_type_by_name('explorer.widgets.stepper', 'Stepper', "
    f"lambda s: s._repr_mimebundle_() | {{'{PLOTLY}': s.figure.to_plotly_json()}})"
)


def small_png(screenshot, colours=64):
    picture, written = Image.open(io.BytesIO(screenshot)).convert("RGB"), io.BytesIO()
    few = picture.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    palette, background = few.getpalette(), 3 * few.getpixel((0, 0))
    palette[background : background + 3] = picture.getpixel((0, 0))  # or white would be averaged into cream
    few.putpalette(palette)
    few.save(written, "png", optimize=True)
    return written.getvalue()


@contextmanager
def camera():
    """Gives a function from an output's data to a PNG in base 64, or to None if it holds no figure."""
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 720, "height": 600})
        page.set_content('<body style="margin:0"><div id="figure"></div>')
        page.add_script_tag(content=plotly.offline.get_plotlyjs())

        def photograph(data):
            if PLOTLY not in data:
                return None
            page.evaluate("async (f) => { await Plotly.newPlot('figure', f.data, f.layout) }", data[PLOTLY])
            return base64.b64encode(small_png(page.locator("#figure").screenshot())).decode()

        yield photograph
