"""What teachers and school software write above a list of children, in English, French and German. Pure."""

import re
import unicodedata

FIRST, LAST, WHOLE, OTHER = "first", "last", "whole", "other"
# The last name beside a column of first names, and else the whole.
NAME = "name"

_CHILD = (
    r"(?:pupil|student|child|children|kid|learner|player|member|participant|eleve|enfant|joueur|membre|schue?ler|kind"
    r"|spieler|teilnehmer)"
)
_CHILDREN = rf"{_CHILD}(?:s|er|in|innen)?"
_FIRST = r"first|(?:first|given|christian|preferred|fore)names?|knownas|prenoms?(?:usuel)?|(?:vor|ruf)namen?|vorn"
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
    r"^(?:year|grade|group|groupe|gruppe|room|salle|raum|total|summe|gesamt|anzahl|effectif|mrs?|ms|mme|frau|herr)\b"
    r"|\b(?:class|classe|klasse|club|school|ecole|roster|pupils|students|eleves|schue?ler|teacher|lehrer(?:in)?)\b"
    r"|\b(?:list|(?:\w+[nrs])?liste|\w*schule|schuljahr|ag)\b|:\s*$"
)
# As it stands between or below the children.
_NOTE = re.compile(
    r"(?:class|classe|klasse\w*|year|grade|group|groupe|gruppe|teacher|enseignante?|lehr\w+|stand|date|datum|printed"
    r"|gedruckt|imprime"
    r"|schue?ler gesamt)\b.*[\d:]"
)
_NOT_A_NAME = {"m", "f", "w", "d", "x", "male", "female", "boy", "girl", "garcon", "fille", "mannlich", "weiblich"}
_NOT_A_NAME |= {"yes", "no", "oui", "non", "ja", "nein", "true", "false", "vrai", "faux", "wahr", "falsch"}


def _plain(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


def kind_of(cell: str) -> str | None:
    """None unless it is a heading."""
    cell = re.sub(r"(?i)^(pr[eé]nom|vorname) ?1$", r"\1", cell)
    if len(cell) > 60 or re.search(r"\d", cell):
        return None
    letters = re.sub(r"[\W_]", "", _plain(re.sub(r"\(\w{1,5}\)", "", cell)))
    kind = next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(letters)), None)
    return WHOLE if kind == "child" else kind


def sounds_like_a_title(text: str) -> bool:
    return bool(_TITLE.search(_plain(text[:200])))


def sounds_like_a_note(text: str) -> bool:
    return bool(_NOTE.match(_plain(text[:200])))


def may_be_a_name(title: str) -> bool:
    """Some words of titles are last names too."""
    return bool(re.fullmatch(r"[^\W\d]+ (?:schue?ler|lehrer)", _plain(title[:200])))


def puts_the_last_name_first(heading: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_LAST}|{_NAME}){_AND}(?:{_FIRST}).*", re.sub(r"[\W_]", "", _plain(heading))))


def is_a_mark(cell: str) -> bool:
    """Such as a gender, or a yes."""
    return _plain(cell[:20]) in _NOT_A_NAME
