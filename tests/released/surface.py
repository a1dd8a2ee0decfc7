"""What programs may rely on, apart from HTTP: public names, commands and settings."""

import importlib
import inspect

import click

from mucki.cli import main

PUBLIC_MODULES = ("mucki.engine", "mucki.bots", "mucki.client")


def parameters(function):
    """Each as [name, kind, whether it may be left out]."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, each.default is not each.empty] for each in found]


def public_names():
    """By dotted name, the parameters of what can be called, and None for any other value or field."""
    names = {}
    for module in map(importlib.import_module, PUBLIC_MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            is_ours = str(getattr(value, "__module__", "")).startswith("mucki")
            names[path] = parameters(value) if is_ours else None
            if is_ours and inspect.isclass(value):
                ours = [base for base in value.__mro__ if base.__module__.startswith("mucki")]
                for member in {key for base in ours for key in (*vars(base), *inspect.get_annotations(base))}:
                    if not member.startswith("_"):
                        found = inspect.getattr_static(value, member, None)
                        names[f"{path}.{member}"] = parameters(found) if inspect.isfunction(found) else None
    return dict(sorted(names.items()))


def commands(command=main, path="mucki"):
    """By command, its flags, and its arguments in their order."""
    flags = [flag for each in command.params if isinstance(each, click.Option) for flag in each.opts]
    arguments = [each.name for each in command.params if isinstance(each, click.Argument)]
    found = {path: {"flags": flags, "arguments": arguments}}
    for name, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{path} {name}")
    return found
