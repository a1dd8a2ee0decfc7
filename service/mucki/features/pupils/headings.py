"""What teachers and school software write above a list of children, in English, French and German. Pure."""

import re
import unicodedata

FIRST, LAST, WHOLE, OTHER = "first", "last", "whole", "other"
# The last name beside a column of first names, and else the whole.
NAME = "name"

_CHILD = r"(?:pupil|student|child|children|kid|learner|player|member|eleve|enfant|joueur|membre|schue?ler|kind|spieler)"
_CHILDREN = rf"{_CHILD}(?:s|er|in|innen)?"
_FIRST = r"first|(?:first|given|christian|preferred|fore)names?|prenoms?(?:usuel)?|(?:vor|ruf)namen?"
_LAST = r"last|(?:last|family|sur)names?|noms?(?:defamille|dusage)|(?:nach|familien|zu)namen?"
_NAME = r"names?|namen|noms?"
_EITHER, _AND = rf"(?:{_FIRST}|{_LAST}|{_NAME})", r"(?:and|et|und)?"
_KINDS = {
    kind: re.compile(rf"(?:{_CHILDREN}|legal)?(?:{pattern})(?:(?:of|ofthe|del?|des|du|der)?{_CHILDREN}(?:es)?)?")
    for kind, pattern in {
        FIRST: _FIRST,
        LAST: _LAST,
        NAME: _NAME,
        WHOLE: rf"fullnames?|nomcomplet|voll(?:er|sta?e?ndiger)name|{_EITHER}{_AND}{_EITHER}|vorundnachname",
    }.items()
} | {
    "child": re.compile(_CHILDREN),
    OTHER: re.compile(
        r"no?|nr|id|number|numero|nummer|class|classe|klasse|group|groupe|gruppe|e?mail|courriel|age|alter|gender|sex"
        r"|sexe|geschlecht|dob|dateofbirth|birthday|datedenaissance|nee?le|geburts(?:datum|tag)|notes?|bemerkung"
    ),
}
_TITLE = re.compile(
    r"^(?:list|liste|year|grade|group|groupe|gruppe|total|summe|gesamt|anzahl|effectif|mrs?|ms|mme|frau|herr)\b|:\s*$"
    r"|\b(?:class|classe|klasse|club|school|ecole|roster|pupils|students|eleves|schue?ler|teacher|lehrer(?:in)?)\b"
    r"|(?:schule|liste|schuljahr)\b"
)
_NOT_A_NAME = {"m", "f", "w", "d", "x", "male", "female", "boy", "girl", "garcon", "fille", "mannlich", "weiblich"}
_NOT_A_NAME |= {"yes", "no", "oui", "non", "ja", "nein", "true", "false", "vrai", "faux", "wahr", "falsch"}


def _plain(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


def kind_of(cell: str) -> str | None:
    """None unless it is a heading."""
    if len(cell) > 60 or re.search(r"\d", cell):
        return None
    letters = re.sub(r"[\W_]", "", _plain(re.sub(r"\(\w{1,5}\)", "", cell)))
    kind = next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(letters)), None)
    return WHOLE if kind == "child" else kind


def sounds_like_a_title(text: str) -> bool:
    return bool(_TITLE.search(_plain(text[:200])))


def is_a_mark(cell: str) -> bool:
    """Such as a gender, or a yes."""
    return _plain(cell[:20]) in _NOT_A_NAME
