"""The static site, where Python runs in the browser."""
