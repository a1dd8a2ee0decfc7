"""Draws the installed web game's icons from icon.svg: python scripts/draw_icons.py."""

from pathlib import Path

import resvg_py

WEB = Path(__file__).resolve().parents[1] / "service/mucki/web"

if __name__ == "__main__":
    icon = (WEB / "icon.svg").read_text()
    # A phone cuts its own shape out of these, so the sky and the soil reach every edge.
    square = icon.replace("<rect ", '<rect x="-8" y="-8" width="80" height="80" fill="#bfe6f5"/><rect ', 1).replace(
        "</svg>", '<path d="M-8 55q40-15 80 0v17H-8z" fill="#8a5a34"/></svg>'
    )
    for name, svg, size in (
        ("192", icon, 192),
        ("512", icon, 512),
        ("180", square, 180),
        ("maskable", square.replace('viewBox="0 0 64 64"', 'viewBox="-8 -8 80 80"'), 512),
    ):
        (WEB / f"icons/{name}.png").write_bytes(resvg_py.svg_to_bytes(svg, width=size, height=size))
