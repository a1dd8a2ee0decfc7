"""The shapes of tunnel cards, and the forms that each takes when turned."""

SIDES = "NESW"
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

FORMS: dict[str, tuple[str, ...]] = {
    "straight": ("NS", "EW"),
    "curve": ("NE", "ES", "SW", "NW"),
    "tee": ("NES", "ESW", "NSW", "NEW"),
    "cross": ("NESW",),
}
SHAPE_OF = {form: shape for shape, forms in FORMS.items() for form in forms}

# A set of sides is written as the sum of these.
SIDE_BIT = {"N": 1, "E": 2, "S": 4, "W": 8}
