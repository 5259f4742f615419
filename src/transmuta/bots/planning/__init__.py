"""`easy` and `medium`: errands, what a duel is worth, and the styles."""
