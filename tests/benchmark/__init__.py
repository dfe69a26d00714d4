"""Speed, strength and memory. docs/performance.md gives the method and the current figures."""

from statistics import median, quantiles

reported = []


def report(what, figure, target=""):
    reported.append(f"| {what} | {figure} |")
    print(f"| {what} | {figure} | {target} |", flush=True)


def spread(seconds, digits=0):
    """The median and the 95th percentile, in milliseconds."""
    return (
        f"{1000 * median(seconds):.{digits}f} / {1000 * quantiles(seconds, n=20, method='inclusive')[-1]:.{digits}f} ms"
    )
