"""Bars with their confidence intervals, as SVG: a second Plotly widget would load 5 MB of script again."""

from collections import Counter
from collections.abc import Sequence

from explorer.analysis.results import Estimate
from explorer.text import number, percent
from explorer.view import shapes
from explorer.view.html import Html
from explorer.view.palette import INK


def with_interval(estimate: Estimate, lang: str, shares: bool = True) -> str:
    value, low, high = (percent(x, lang) if shares else number(x, lang).replace("inf", "∞") for x in estimate)
    return f"{value} [{low} – {high}]"


def bars(rows: Sequence[tuple[str, Estimate, str]], lang: str, title: str, even: float | None = None) -> Html:
    """Each row is a label, a share and a colour. `even` draws a line where a fair game would put them."""
    top = min(1.0, max([estimate.high for _, estimate, _ in rows] + [even or 0.01]) * 1.1)
    left = max(130, 12 + 9 * max(len(label) for label, _, _ in rows))  # room for a team of four

    def x(value: float) -> float:
        return left + 270 * value / top

    parts = []
    for n, (label, estimate, fill) in enumerate(rows):
        y, low, high = 18 + 30 * n, x(estimate.low), x(estimate.high)
        parts.append(shapes.text((left - 8, y), label, 14, more='text-anchor="end"'))
        parts.append(
            shapes.box(((left + x(estimate.value)) / 2, y), x(estimate.value) - left, 20, fill, INK, 0.6, rx=2)
        )
        whisker = [(low, y - 6), (low, y + 6), (low, y), (high, y), (high, y - 6), (high, y + 6)]
        parts += [shapes.line(whisker, "#fff", 4), shapes.line(whisker, INK, 2)]
        parts.append(
            shapes.text(
                (left + 280, y), with_interval(estimate, lang), 13, more='text-anchor="start" font-weight="400"'
            )
        )
    if even:
        parts.append(shapes.line([(x(even), 2), (x(even), 30 * len(rows) + 4)], INK, 1, 'stroke-dasharray="4 3"'))
    told = "; ".join(f"{label} {with_interval(estimate, lang)}" for label, estimate, _ in rows)
    return Html(shapes.document("".join(parts), left + 470, 30 * len(rows) + 8, f"{title}: {told}", 'class="rx-chart"'))


def histogram(lengths: Counter[int], mean: Estimate, title: str) -> Html:
    longest = max(lengths, default=1)
    step = longest // 40 + 1
    bins: Counter[int] = Counter()
    for turns, games in lengths.items():
        bins[turns // step] += games
    tallest, scale = max(bins.values(), default=1), 13.5 / step
    parts = [
        shapes.box((30 + 13.5 * (n + 0.5), 110 - 50 * g / tallest), 12, 100 * g / tallest, "#6ea8d8", rx=1)
        for n, g in bins.items()
    ]
    low, high = 30 + mean.low * scale, 30 + min(mean.high, longest) * scale
    parts += [
        shapes.box(((low + high) / 2, 58), max(2, high - low), 104, "#1d243388", rx=0),
        shapes.line([(30, 110), (580, 110)], INK, 1),
    ]
    parts += [shapes.text((30 + 13.5 * n, 124), str(n * step), 13, more='font-weight="400"') for n in range(0, 41, 10)]
    return Html(shapes.document("".join(parts), 600, 134, title, 'class="rx-chart"'))
