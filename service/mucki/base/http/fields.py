"""Fields that read values as people type them, and refuse what a database could not store."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

import regex
from marshmallow import EXCLUDE, INCLUDE, Schema, ValidationError, fields, validate

from mucki.base.http.languages import language_in
from mucki.match.times import from_rfc3339
from mucki.words import LANGUAGES, Words, joined

MAX_INTEGER = 2**31 - 1
LONGEST_NAME = 40

# Control characters, lone surrogates, line breaks, and the marks that reverse the text which follows them.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
# All but spaces, joiners and fillers, marks that need a letter, and the symbols that fonts leave blank.
_VISIBLE = regex.compile(
    r"[^\p{Z}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\ufffc\U0001d159\U00013441\U00013442]"
)
# Normalising takes quadratic time, so it is not done to what is too long anyway. It joins up to four characters.
_MOST_JOINED, _LONGEST_WORD = 4, 100


class RequestSchema(Schema):
    error_messages = {  # noqa: RUF012
        "type": Words("Must be a JSON object."),
        "unknown": Words("Unknown field. Check its spelling, or leave it out."),
    }


class Empty(RequestSchema):
    """No body is needed."""


class NoQuery(RequestSchema):
    pass


class LinkQuery(RequestSchema):
    """Mail programs and chat apps add parameters of their own to a link."""

    class Meta:
        unknown = EXCLUDE


EMPTY = Empty()


class ResponseSchema(Schema):
    """Describes a response in the OpenAPI document. It allows unknown fields, as responses may gain some."""

    class Meta:
        unknown = INCLUDE


def doc(description: str, **more: Any) -> dict[str, Any]:
    """A field's `metadata`, for the OpenAPI document."""
    return {"description": description, **more}


class Text(fields.String):
    """One line of text in any script, without the spaces around it."""

    def __init__(self, longest: int, shortest: int = 1, **options: Any) -> None:
        super().__init__(**options)
        self.longest = longest
        self.validators.append(validate.Length(shortest, longest, error=Words("Must have {min} to {max} characters.")))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(Words("Must be text, in double quotes."))
        text = value.strip()
        if found := _NOT_TEXT.search(text):
            raise ValidationError(
                Words("Must be plain text on one line. Remove the character U+{code}.").format(
                    code=f"{ord(found[0]):04X}"
                )
            )
        return unicodedata.normalize("NFC", text) if len(text) <= _MOST_JOINED * self.longest else text


class Name(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(LONGEST_NAME, **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        name = super()._deserialize(value, attr, data)
        if name and not _VISIBLE.search(name):
            raise ValidationError(Words("Must have a character that can be seen."))
        return name


class Whole(fields.Integer):
    def __init__(self, low: int = 0, high: int = MAX_INTEGER, **options: Any) -> None:
        self.wanted = Words("Must be a whole number from {low} to {high}.").format(low=low, high=high)
        super().__init__(validate=validate.Range(low, high, error=self.wanted), **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        if type(value) is int:
            return value
        raise ValidationError(
            joined(" ", [self.wanted, Words("Write it without quotes.") if isinstance(value, str) else None])
        )


class QueryWhole(Whole):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        if not re.fullmatch(r"\s*[0-9]{1,18}\s*", value):
            raise ValidationError(self.wanted)
        return int(value)


class Id(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if isinstance(value, str) and re.fullmatch("[0-9a-z]{1,40}", given_id := folded(value)):
            return given_id
        raise ValidationError(Words("Must be an id, as the API gives it."))


class Time(fields.String):
    """A time with its offset from UTC, as microseconds since 1970."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata=doc(description, format="date-time"), **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        with suppress(ValueError):
            if isinstance(value, str) and datetime.fromisoformat(text := folded(value).upper()).tzinfo:
                return from_rfc3339(text)
        raise ValidationError(Words('Must be a date and a time with its zone, as in "2030-07-14T18:00:00Z".'))


class QueryTime(Time):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        # In a query string, the "+" of an offset arrives as a space unless it was escaped.
        return super()._deserialize(re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d)", r"\1+", value), attr, data)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(Words("Must be true or false, without quotes."))
        return value


class QueryFlag(fields.Boolean):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> bool:
        return choose(value, ("true", "false", "1", "0")) in ("true", "1")


def folded(value: str) -> str:
    """Without case or padding, and without the wide letters of East Asian keyboards."""
    return unicodedata.normalize("NFKC", value).strip().lower() if len(value.strip()) <= _LONGEST_WORD else value


def choose(value: Any, choices: Collection[str]) -> str:
    if isinstance(value, str) and (choice := folded(value)) in choices:
        return choice
    raise ValidationError(Words("Must be one of: {choices}.").format(choices=", ".join(choices)))


class Choice(fields.String):
    def __init__(self, choices: Collection[str], **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices
        self.metadata = {**self.metadata, "enum": [*choices, *([None] if self.allow_none else [])]}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return choose(value, self.choices)


class Language(Choice):
    """Also as a browser names it, such as `fr-CA`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(LANGUAGES, **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return (isinstance(value, str) and language_in(value)) or choose(value, LANGUAGES)


class QueryChoices(fields.String):
    """Several values with commas between them."""

    def __init__(self, choices: Collection[str], **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return {choose(part, self.choices) for part in value.split(",")}

    def to_openapi(self, converter: Any) -> dict[str, Any]:
        return {"type": "array", "minItems": 1, "items": {"type": "string", "enum": list(self.choices)}}


class Constant(fields.String):
    """The tag of a union's member. `Tagged` has checked it by the time that the member reads it."""

    def __init__(self, value: str | bool) -> None:
        super().__init__(required=True)
        self.value = value

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.value

    def to_openapi(self, converter: Any) -> dict[str, Any]:
        return {"const": self.value}


def member_of(base: type[Schema], kind: str, suffix: str, description: str, /, **own: fields.Field[Any]) -> Schema:
    """For a union that is told apart by `type`. Its name is made of the kind and the suffix: PassUnderAction."""
    schema = base.from_dict({"type": Constant(kind), **own}, name=kind.title().replace("_", "") + suffix)
    schema.__doc__ = description
    return schema()


class Tagged(fields.Field[Any]):
    """One of several schemas, told apart by one field. `name` is the union's own in the OpenAPI document.

    A union in responses is open: `otherwise` stands for the members that a later release adds, and a later feature adds
    its own through `Additions.more_members`.
    """

    def __init__(
        self, name: str, tag: str, members: Mapping[str, Schema], otherwise: type[Schema] | None = None, **options: Any
    ) -> None:
        super().__init__(**options)
        self.component, self.tag, self.members, self.otherwise = name, tag, members, otherwise

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError(Words('Must be a JSON object with a "{tag}".').format(tag=self.tag))
        try:
            tag = choose(value.get(self.tag), self.members)
        except ValidationError as error:
            known = {
                field.data_key or name for member in self.members.values() for name, field in member.fields.items()
            }
            unknown = {key: [RequestSchema.error_messages["unknown"]] for key in value if key not in known}
            raise ValidationError({self.tag: error.messages, **unknown}) from None
        return self.members[tag].load(value)

    def to_openapi(self, converter: Any) -> dict[str, Any]:
        components = converter.spec.components
        if self.component not in components.schemas:
            known = {**self.members, **converter.additions.more_members[self.component]}
            mapping = {tag: converter.resolve_nested_schema(member)["$ref"] for tag, member in known.items()}
            members = [{"$ref": reference} for reference in mapping.values()]
            if self.otherwise:
                other_tag = fields.String(required=True, metadata={"not": {"enum": list(known)}})
                converter.additions.more_fields[self.otherwise.__name__][self.tag] = other_tag
                members.append(converter.resolve_nested_schema(self.otherwise))
                # Tools want a tag for every member. This one is never sent.
                mapping[self.otherwise.__name__] = members[-1]["$ref"]
            discriminator = {"propertyName": self.tag, "mapping": mapping}
            components.schema(self.component, {"oneOf": members, "discriminator": discriminator})
        return {"$ref": f"#/components/schemas/{self.component}"}


class Items(fields.List[Any]):
    """A list whose length is checked first, so that an overlong one is refused without being read."""

    def __init__(self, inner: Any, shortest: int, longest: int, **options: Any) -> None:
        self.length = validate.Length(shortest, longest, error=Words("Must be a list of {min} to {max} items."))
        super().__init__(inner, validate=self.length, **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, list):
            self.length(value)
        return super()._deserialize(value, attr, data, **kwargs)


def required(kind: Any, description: str, *arguments: Any, null: bool = False, **options: Any) -> Any:
    """A field that a response always has."""
    return kind(*arguments, required=True, allow_none=null, metadata=doc(description), **options)


def text_field() -> fields.String:
    return fields.String(metadata=doc("Only with `?include=text`: words to show. They hold names, so escape them."))
