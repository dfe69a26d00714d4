"""The interface: sessions that hold no widget, and thin widgets over them."""
