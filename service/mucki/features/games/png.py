"""What runs in the drawing process. Only that process imports the renderer."""

# Sharp on a phone, where a preview fills the screen's width.
_ZOOM = 1.5


def png_of(svg: str) -> bytes:
    """A font comes with it, as a small server has none. The system's serve for the scripts that it lacks."""
    import font_source_sans_pro
    import resvg_py

    fonts = [font_source_sans_pro.font_files_ttf[name] for name in ("SourceSansPro", "SourceSansProBold")]
    return resvg_py.svg_to_bytes(
        svg, background="#dcefc4", zoom=_ZOOM, font_files=fonts, sans_serif_family="Source Sans Pro"
    )
