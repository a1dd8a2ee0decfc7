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

# A set of sides as bits, for the tables behind `legal_actions`.
SIDE_BIT = {side: 1 << index for index, side in enumerate(SIDES)}
FORM_BITS = {form: sum(SIDE_BIT[side] for side in form) for form in SHAPE_OF}
