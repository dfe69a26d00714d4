"""JupyterLab, and the extension that serves the app beside it on Binder or a hub."""
