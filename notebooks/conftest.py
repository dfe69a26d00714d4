from pathlib import Path

import pytest

NOTEBOOKS = Path(__file__).parent


def pytest_collectstart(collector):
    """A saved notebook keeps its text, which nbval compares, and a PNG in place of each figure."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html", "application/vnd.plotly.v1+json")
        collector.sanitize_patterns["^Overwriting "] = "Writing "  # as `%%writefile` says the first time


def pytest_collection_modifyitems(items):
    """A French notebook has the code of its English twin, so the quick run leaves it out."""
    for item in items:
        if item.path.is_relative_to(NOTEBOOKS / "fr"):
            item.add_marker(pytest.mark.slow)


def pytest_ignore_collect(collection_path):
    """A students' copy is its solutions less some cells. So run the one in English, and the other in French."""
    if collection_path.is_relative_to(NOTEBOOKS / "fr"):
        return collection_path.name == "solutions" or None
    return (collection_path.parent / "solutions" / collection_path.name).is_file() or None
