"""Ids, tokens, and the codes that people read out or copy from paper."""

import hashlib
import secrets
import unicodedata

# Crockford's base 32: five bits a character, and no two that look alike.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")

LINK_LENGTH, INVITE_LENGTH, RECOVERY_LENGTH, SHARE_LENGTH = 8, 16, 24, 24
CLUB_LENGTH, MAIL_LENGTH = 12, 20


def new_id() -> str:
    return _random_text(20).lower()


def new_token() -> str:
    return f"mucki_{secrets.token_hex(24)}"


def new_game_secret() -> str:
    return secrets.token_hex(32)


def new_code(length: int) -> str:
    return canonical(_random_text(length))


def canonical(code: str) -> str:
    """In capitals and in groups of four, whatever the case, dashes and spaces that it was typed with."""
    plain = unicodedata.normalize("NFKC", code).upper().translate(_LOOKALIKES)
    plain = "".join(filter(str.isalnum, plain))
    return "-".join(plain[start : start + 4] for start in range(0, len(plain), 4))


def match(typed: str | None, code: str | None) -> bool:
    return bool(typed and code and secrets.compare_digest(canonical(typed).encode(), canonical(code).encode()))


def digest(secret: str) -> str:
    """What is stored in place of a token or code. They are random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _random_text(length: int) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in secrets.token_bytes(length))
