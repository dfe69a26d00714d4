def pytest_collectstart(collector):
    """Saved notebooks keep only their text, which is what nbval compares."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html")
