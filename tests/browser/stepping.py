"""Use a Stepper in JupyterLab, reading the board from Plotly's own traces."""

import nbformat
from playwright.sync_api import expect

SPOT = """(plot, square) => {
    const points = plot.data.find((trace) => trace.type === 'scatter' && trace.customdata);
    const n = points.customdata.indexOf(square), box = plot.getBoundingClientRect(), {xaxis, yaxis} = plot._fullLayout;
    return [box.x + xaxis._offset + xaxis.l2p(points.x[n]), box.y + yaxis._offset + yaxis.l2p(points.y[n])];
}"""
SQUARES = """(plot, role) => plot.data
    .filter((trace) => trace.meta.role === role && trace.customdata.length)
    .map((trace) => [trace.meta.using ?? null, trace.customdata])"""


def write_notebook(path, *cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata["kernelspec"] = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(notebook, path)


def run_first_cell(page, server, name):
    page.goto(f"{server.url}lab/tree/{name}?token=test&reset")
    page.get_by_text("| Idle").wait_for(timeout=90_000)
    if page.viewport_size["width"] < 600:
        page.keyboard.press("Control+b")  # the list of files leaves a phone no room
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    return OnScreen(page)


class OnScreen:
    def __init__(self, page, nth=0):
        self.page, self.root = page, page.locator(".rx-stepper").nth(nth)
        self.plot = self.root.locator(".js-plotly-plot")
        self.plot.locator(".trace.bars .point").first.wait_for(state="attached", timeout=90_000)
        self.root.evaluate("stepper => stepper.scrollIntoView({block: 'start'})")
        self.settle()

    def settle(self):
        """Wait until the stepper has stopped changing."""
        self.root.evaluate(
            """stepper => new Promise((done) => {
                let timer = setTimeout(done, 600);
                new MutationObserver(() => { clearTimeout(timer); timer = setTimeout(done, 450); })
                    .observe(stepper, {subtree: true, childList: true, attributes: true});
            })"""
        )

    def spot(self, square):
        return self.plot.evaluate(SPOT, square)

    def click(self, *squares):
        for square in squares:
            self.page.mouse.move(*self.spot(square))
            self.page.wait_for_timeout(120)
            self.page.mouse.click(*self.spot(square))
            self.settle()

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def choose(self, label):
        self.root.locator("select").select_option(label=label)
        self.settle()

    def sees(self, text):
        expect(self.root).to_contain_text(text)

    def lit(self):
        return {using: set(squares) for using, squares in self.plot.evaluate(SQUARES, "reachable")}

    def lights(self, expected):
        """However long the kernel takes; and still so once all is quiet, which a doubled click would spoil."""
        for _ in range(200):
            if self.lit() == expected:
                break
            self.page.wait_for_timeout(100)
        self.settle()
        assert self.lit() == expected

    def pieces(self):
        return set(self.plot.evaluate(SQUARES, "pieces")[0][1])
