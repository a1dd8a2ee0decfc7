"""Web Push's cryptography: RFC 8291 for the message, and RFC 8292 (VAPID) for the sender.

The libraries are imported on first use, which spares a server without subscriptions their memory.
"""

import base64
from typing import NamedTuple

from yarl import URL

from mucki.match.times import HOUR, SECOND

_TOKEN_LIFE = 12 * HOUR
# By key, push service and contact: when the header was made, and the header.
_headers: dict[tuple[str, str, str], tuple[int, str]] = {}
_MOST_HEADERS = 1000


class KeyPair(NamedTuple):
    # As PEM.
    private: str
    # An uncompressed point in base64url, as a browser wants it.
    public: str


def to_text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def to_bytes(text: str) -> bytes:
    """From either alphabet of base64, with or without padding. Raises `ValueError`."""
    bare = text.rstrip("=")
    return base64.b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)


def is_public_key(point: bytes) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == 65


def new_key_pair() -> KeyPair:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from joserfc.jwk import ECKey

    key = ECKey.generate_key("P-256")
    point = key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return KeyPair(key.as_pem(private=True).decode(), to_text(point))


def encrypted(message: bytes, p256dh: str, auth: str) -> bytes:
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    once = ec.generate_private_key(ec.SECP256R1())
    sealed: bytes = http_ece.encrypt(message, private_key=once, dh=to_bytes(p256dh), auth_secret=to_bytes(auth))
    return sealed


def authorization(keys: KeyPair, endpoint: str, contact: str, now: int) -> str:
    """Gives the same one for hours, as Apple asks that a token be used for an hour at least."""
    audience = str(URL(endpoint).origin())
    made_at, header = _headers.get(key := (keys.public, audience, contact), (0, ""))
    if not made_at <= now < made_at + _TOKEN_LIFE // 2:
        if len(_headers) >= _MOST_HEADERS:
            _headers.clear()
        claims = {"aud": audience, "exp": (now + _TOKEN_LIFE) // SECOND, "sub": contact}
        header = f"vapid t={_signed(claims, keys)}, k={keys.public}"
        _headers[key] = now, header
    return header


def _signed(claims: dict[str, object], keys: KeyPair) -> str:
    from joserfc import jwt
    from joserfc.jwk import ECKey

    return jwt.encode({"alg": "ES256"}, claims, ECKey.import_key(keys.private), algorithms=["ES256"])
