import re
from typing import Any

from marshmallow import ValidationError
from yarl import URL

from mucki.base.http.fields import Text, doc
from mucki.words import Words


class ReceiverUrl(Text):
    def __init__(self) -> None:
        super().__init__(
            2000, required=True, metadata=doc("Must lead to a public address. Redirects are not followed.")
        )

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        url = super()._deserialize(value, attr, data)
        try:
            parts = URL(url, encoded=True)
            has_user = "@" in parts.raw_authority
            usable = parts.scheme in ("http", "https") and parts.raw_host and parts.port != 0 and not has_user
        except ValueError:
            usable = False
        if not (usable and re.fullmatch("[!-~]+", url)):
            raise ValidationError(
                Words("Must be an http:// or https:// URL in ASCII, without spaces, a user or a password.")
            )
        return url
