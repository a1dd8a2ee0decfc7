"""For tests that damage a JSON document."""


def places(value):
    """Each object or list in the value, with each of its keys."""
    for key, inner in enumerate(value) if isinstance(value, list) else value.items():
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)
