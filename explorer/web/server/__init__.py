"""The server of the app: the widgets of every page, in one process."""
