"""From a position to a scene, which is plain data, and from a scene to a picture."""
