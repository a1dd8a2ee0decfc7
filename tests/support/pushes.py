"""The browser's side of Web Push."""

import base64
import json
import secrets
import subprocess
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.databases import skip_without
from tests.support.servers import ROOT


def _text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Device:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), _text(secrets.token_bytes(16))
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": self._auth}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def open(self, received):
        """Checks each request's signature. Gives its `key`, the token's `header` and `claims`, and the `item`."""
        if not (ROOT / "node_modules/http_ece").exists():
            skip_without("http_ece (npm install)")
        pushes = [{"authorization": headers["Authorization"], "body": _text(body)} for headers, body in received]
        secret = _text(self._key.private_numbers().private_value.to_bytes(32))
        given = json.dumps({"pushes": pushes, "secret": secret, "auth": self._auth})
        script = Path(__file__).with_name("open_push.mjs")
        return json.loads(
            subprocess.run(["node", script], input=given.encode(), stdout=subprocess.PIPE, check=True).stdout
        )
