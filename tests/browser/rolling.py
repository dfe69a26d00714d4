"""Use the page for one roll, whose board is a Plotly figure."""

from tests.browser.stepping import SPOT

TRACES = """(plot, role) => plot.data.filter((trace) => trace.meta.role === role)
    .map(({name, customdata, ids, text, x, y}) => ({name, customdata, ids, text, x, y}))"""


class Figure:
    def __init__(self, user):
        self.user, self.plot = user, user.root.locator(".rx-roll .js-plotly-plot")
        self.plot.locator(".trace.bars .point").first.wait_for(state="attached", timeout=90_000)
        user.settle()

    def click(self, *squares, touch=False):
        page = self.user.page
        for square in squares:
            spot = self.plot.evaluate(SPOT, square)
            if not touch:
                page.mouse.move(*spot)
                page.wait_for_timeout(120)  # Plotly reports the point that it last hovered over
            (page.touchscreen.tap if touch else page.mouse.click)(*spot)
            self.user.settle()

    def traces(self, role):
        return self.plot.evaluate(TRACES, role)

    def signs(self, role):
        (trace,) = self.traces(role)
        return dict(zip(trace["customdata"] or trace["ids"], trace["text"], strict=True))
