"""The app as one widget: the header, Home, and the link with the browser."""
