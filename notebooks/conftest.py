def pytest_collectstart(collector):
    """A saved notebook keeps its text, which nbval compares, and a PNG in place of each figure."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html", "application/vnd.plotly.v1+json")
        collector.sanitize_patterns["^Overwriting "] = "Writing "  # as `%%writefile` says the first time
