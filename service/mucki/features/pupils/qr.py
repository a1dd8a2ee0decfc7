"""The QR code on a pupil's card. Pure."""


def qr_rows(url: str) -> list[str]:
    import segno  # Only the process that makes the codes needs it.

    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
