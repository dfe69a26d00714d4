"""The class's server: every page's widgets in one process."""
