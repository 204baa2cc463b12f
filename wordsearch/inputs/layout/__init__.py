"""Gather the text round each grid into blocks, and choose its list and its title among them."""
