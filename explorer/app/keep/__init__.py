"""Keeping work: autosave, files, codes and links."""
