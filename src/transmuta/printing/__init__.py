"""Print-and-play: everything needed to play one variant at a table, as a vector PDF.

`document.print_and_play` makes it, and needs the `print` extra; `order` and `kit` don't.
"""
