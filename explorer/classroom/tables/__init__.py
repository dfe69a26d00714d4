"""Games played from several devices."""
