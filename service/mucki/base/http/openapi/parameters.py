"""Moves the parameters that several operations share into `components.parameters`."""

import json
from collections import Counter

from mucki.jsontext import Json


def share_parameters(paths: Json) -> Json:
    """Replaces them by references, and returns the components.

    A component has its parameter's name. If that name has several meanings, the rarer ones add their first operation's.
    """
    owners = [
        (owner, owner.get("operationId") or _first_operation(item))
        for item in paths.values()
        for owner in (item, *(value for key, value in item.items() if key != "parameters"))
        if "parameters" in owner
    ]
    uses = Counter(json.dumps(parameter) for owner, _ in owners for parameter in owner["parameters"])
    commonest = {json.loads(text)["name"]: text for text, _ in reversed(uses.most_common())}
    names: dict[str, str] = {}
    for owner, operation in owners:
        for index, parameter in enumerate(owner["parameters"]):
            if uses[text := json.dumps(parameter)] > 1:
                name = parameter["name"]
                name = names.setdefault(text, name if commonest[name] == text else f"{name}_as_in_{operation}")
                owner["parameters"][index] = {"$ref": f"#/components/parameters/{name}"}
    return {name: json.loads(text) for text, name in names.items()}


def _first_operation(item: Json) -> str:
    return str(next(value["operationId"] for key, value in item.items() if key != "parameters"))
