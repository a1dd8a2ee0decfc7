"""One long poll for many resources, because a browser has only six connections to a server for all its tabs."""

from collections.abc import Iterable

import orjson
from flask import Response

from mucki.base import loop
from mucki.base.errors import Outage
from mucki.base.http import waits
from mucki.base.http.call import Call
from mucki.base.http.problems import invalid
from mucki.base.http.subrequests import get_if_changed
from mucki.base.live.dependencies import Dependencies
from mucki.jsontext import Json
from mucki.words import Words

# Once the response is this large, the other resources are left for the next request.
ENOUGH_BYTES = 256 * 1024
# An unchanged resource is not sent, but it has to be built to find that out.
MOST_UNCHANGED_MIB = 4
# In the WSGI environment, which outlasts a wait: the dependencies of each resource that was unchanged, by its index.
_UNCHANGED = "mucki.unchanged"


def changed_resources(call: Call) -> list[Json]:
    """Waits if there are none. After a wake-up, only the resources that it concerns are read again."""
    unchanged: dict[int, Dependencies] = call.environ.setdefault(_UNCHANGED, {})
    changed, size = list[Json](), 0
    for index, resource in enumerate(call.body["resources"]):
        if size >= ENOUGH_BYTES or (index in unchanged and _still_hold(call, unchanged[index])):
            continue
        loop.yield_if_slow()
        response, dependencies = get_if_changed(call, resource["path"], resource["etag"])
        if dependencies and response.status_code == 304:
            unchanged[index] = dependencies
            _check_size(unchanged.values())
        else:
            changed.append(_describe(resource["path"], response))
            size += len(response.get_data())
    if not changed:
        subjects = {subject for each in unchanged.values() for subject in each.subjects}
        expires_at = min(each.expires_at for each in unchanged.values())
        waits.wait_for_any(call, Dependencies(call.since, subjects, expires_at))
    return changed


def _check_size(unchanged: Iterable[Dependencies]) -> None:
    if sum(each.size for each in unchanged) > MOST_UNCHANGED_MIB * 1024 * 1024:
        fault = Words("Together they have more than {size} MiB. Watch fewer, or smaller pages.")
        raise invalid({"resources": [fault.format(size=MOST_UNCHANGED_MIB)]})


def _still_hold(call: Call, dependencies: Dependencies) -> bool:
    was_woken = call.ctx.database.hub.was_woken(dependencies.subjects, dependencies.since)
    return not was_woken and call.ctx.now() < dependencies.expires_at


def _describe(path: str, response: Response) -> Json:
    if response.status_code == 503:  # That says nothing about the resource, so the whole request fails.
        raise Outage("a watched resource could not be read")
    body = orjson.Fragment(response.get_data().rstrip())
    return {"path": path, "status": response.status_code, "etag": response.headers.get("ETag"), "body": body}
