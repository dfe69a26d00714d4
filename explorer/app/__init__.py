"""The app: its pages, and the header and board around them."""
