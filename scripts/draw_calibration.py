"""Draws docs/calibration.svg from the report in the packaged model: python scripts/draw_calibration.py."""

from pathlib import Path

from mucki.bots import model

FILE = Path(__file__).resolve().parents[1] / "docs/calibration.svg"
SIDE, LEFT, TOP, GAP = 200, 50, 30, 40


def panel(place, players, tenths):
    def text(x, y, words, anchor="middle"):
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'

    dots = [(SIDE * each["predicted"] / each["count"], SIDE * (1 - each["won"] / each["count"])) for each in tenths]
    worst = max(abs(each["won"] - each["predicted"]) / each["count"] for each in tenths)
    near, far = SIDE // 20, SIDE - SIDE // 20
    return [
        f'<g transform="translate({LEFT + place * (SIDE + GAP)} {TOP})">',
        f'<path d="M0 {SIDE}V{far}L{far} 0H{SIDE}V{near}L{near} {SIDE}z" fill="#d5edcc"/>',
        f'<path d="M0 0H{SIDE}V{SIDE}H0zM0 {SIDE}L{SIDE} 0" fill="none" stroke="#777"/>',
        *(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="#1d6424"/>' for x, y in dots),
        text(SIDE // 2, -10, f"{players} players: off by {100 * worst:.1f} at most"),
        text(SIDE // 2, SIDE + 34, "predicted chance, %"),
        *(text(SIDE * mark // 100, SIDE + 16, mark) for mark in (0, 50, 100)),
        *(text(-5, SIDE - SIDE * mark // 100 + 4, mark, "end") for mark in (0, 50, 100)),
        "</g>",
    ]


def picture():
    report = model.read_file(model.FILE.read_bytes())["made"]["held_out"]
    width, height = LEFT + len(report) * (SIDE + GAP) - GAP // 2, TOP + SIDE + 46
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"',
        ' font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text transform="translate(16 {TOP + SIDE // 2}) rotate(-90)" text-anchor="middle">won, %</text>',
    ]
    for place, (players, games) in enumerate(report.items()):
        lines += panel(place, players, games["tenths"])
    return "\n".join([*lines, "</svg>", ""])


if __name__ == "__main__":
    FILE.write_text(picture(), encoding="utf-8")
