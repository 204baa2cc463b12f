"""Give each grid the text round it: its list, its title and its settings."""
