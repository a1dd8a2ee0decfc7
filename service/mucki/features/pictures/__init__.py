"""A board as a PNG, for chat apps and link previews, which show no SVG."""
