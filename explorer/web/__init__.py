"""Ways in: JupyterLab, the app, links and the static site."""
