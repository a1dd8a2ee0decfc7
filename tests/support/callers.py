"""Somebody who calls the API. Every answer that they get is held to openapi.yaml."""

import re
from functools import cache

import jsonschema_rs

from mucki.app import DOCUMENT


def closed(schema):
    """The document lets answers gain fields. Ours may have only those that it describes."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    # A union is checked by its tag alone, which is many times quicker, and leaves no room for the catch-all.
    if "discriminator" in schema:
        tag, mapping = schema["discriminator"]["propertyName"], schema["discriminator"]["mapping"]
        cases = [{"if": {"properties": {tag: {"const": v}}}, "then": {"$ref": ref}} for v, ref in mapping.items()]
        return {"required": [tag], "properties": {tag: {"enum": list(mapping)}}, "allOf": cases}
    return {k: False if k == "additionalProperties" and v is True else closed(v) for k, v in schema.items()}


@cache
def validator(reference):
    return jsonschema_rs.validator_for({"$ref": reference, "components": closed(DOCUMENT.as_json()["components"])})


@cache
def templates():
    return [
        (re.compile(re.sub(r"{\w+}", "[^/]+", path) + "/?"), item) for path, item in DOCUMENT.as_json()["paths"].items()
    ]


def resolved(part):
    """A response, a parameter or an example of the document, which may be a reference."""
    if "$ref" not in part:
        return part
    kind, name = part["$ref"].split("/")[-2:]
    return DOCUMENT.as_json()["components"][kind][name]


def check_against_openapi(response):
    assert response.status_code != 500, response.text
    method, path = response.request.method.lower(), response.request.url.path
    for pattern, item in templates():
        if method in item and pattern.fullmatch(path):
            if content := resolved(item[method]["responses"][str(response.status_code)]).get("content"):
                schema = content[response.headers["Content-Type"].split(";")[0]]["schema"]
                if "$ref" in schema:
                    validator(schema["$ref"]).validate(response.json())
            return


def holds(actual, expected):
    """Answers may have gained fields since."""
    if isinstance(expected, dict):
        return all(holds(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


class Caller:
    def __init__(self, http, account=None):
        self.http = http
        self.account = account or {}
        self.id, self.token = self.account.get("id"), self.account.get("token")

    def at(self, server):
        """The same person, calling another server."""
        return Caller(server.http, self.account)

    def with_token(self, token):
        return Caller(self.http, {**self.account, "token": token})

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, json=None, *, headers=None, key=None, **options):
        """Gives the response, whatever its status."""
        headers = {**self.headers, **({"Idempotency-Key": key} if key else {}), **(headers or {})}
        response = self.http.request(method, path, json=json, headers=headers, **options)
        check_against_openapi(response)
        return response

    def call(self, method, path, json=None, **options):
        """Must succeed. Gives the answer's JSON."""
        response = self.request(method, path, json, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refused(self, method, path, json=None, **options):
        """Must fail. Gives the problem."""
        response = self.request(method, path, json, **options)
        assert response.is_error, response.text
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.json()["status"] == response.status_code
        return response.json()

    def get(self, path, **query):
        return self.call("GET", path, params=query or None)

    def post(self, path, json=None, **options):
        return self.call("POST", path, json, **options)

    def every(self, path, **query):
        """The items of all pages."""
        page = self.get(path, **query)
        items = page["items"]
        while page["next"] is not None:
            page = self.get(path, **{**query, "after": page["next"]})
            items += page["items"]
        return items

    def sign_up(self, name="Ada", **more):
        return Caller(self.http, self.post("/v1/accounts", {"name": name, **more}))

    def create(self, **body):
        return self.post("/v1/games", body)

    def join(self, game, **body):
        return self.post(f"/v1/games/{game['id']}/join", {"invite": game["invite"], **body})

    def game(self, game, **query):
        return self.get(f"/v1/games/{game['id']}", **query)

    def events(self, game):
        return self.every(f"/v1/games/{game['id']}/events", limit=500)

    def news(self, *fields):
        """Of each item of the feed, its type and these fields."""
        return [(item["type"], *map(item.get, fields)) for item in self.every("/v1/me/events", limit=500)]

    def legal(self, game):
        return self.get(f"/v1/games/{game['id']}/legal-actions")["actions"]

    def act(self, game, action, **options):
        """Gives the game after the action."""
        return self.post(f"/v1/games/{game['id']}/actions", action, **options)["game"]
