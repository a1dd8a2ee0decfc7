"""The words that teachers and school programs write in and around a list of children. Pure.

They are in English, French and German. "First name" and "Last name" are known in a few more languages.
"""

import re
import unicodedata
from functools import lru_cache

FIRST, LAST, WHOLE, ROLE, OTHER = "first", "last", "whole", "role", "other"
# The last name beside a column of first names, and otherwise the whole name.
NAME = "name"
# The French "nom d'usage", which only some children have.
USUAL = "usual"
OF_NAMES = (FIRST, LAST, WHOLE, NAME, USUAL)

_CHILD = (
    r"(?:pupil|student|child|children|kid|learner|player|member|participant|attendee|eleve|etudiant|apprenant|enfant|joueur"
    r"|membre|schue?ler|kind|spieler|teilnehmer|mitglied)"
)
_CHILDREN = rf"{_CHILD}(?:s|e|er|in|innen)?"
_ADULT = (
    r"\w*(?:teacher|coach|admin\w*|lehrer(?:in)?|lehrkraft)|instructor|tutor|staff|aide|assistant|proctor|owner|manager"
    r"|organi[sz]er|parent|guardian|relative|enseignante?|prof|professeure?|maitre(?:sse)?|personnel"
    r"|eltern\w*|trainer(?:in)?"
)
_FIRST = (
    r"first|(?:first|given|christian|preferred|fore)names?|knownas|(?:premier)?prenoms?(?:usuel)?|(?:vor|ruf)namen?|vorn"
    r"|voornaam|forna[vm]n|imie|nombre"
)
_LAST = (
    r"last|(?:last|family|sur|long)names?|noms?(?:defamille|denaissance|patronymique)|(?:nach|familien|zu|lang)namen?"
    r"|achternaam|e[ft]terna[vm]n|nazwisko|apellidos?|cognome"
)
_NAME = r"names?|namen|noms?|nome"
_EITHER, _AND = rf"(?:{_FIRST}|{_LAST}|{_NAME})", r"(?:and|et|und)?"
_BEFORE, _AFTER = rf"(?:{_CHILDREN})?(?:legal|preferred)?", rf"(?:(?:of|ofthe|del?|des|du|der)?{_CHILDREN}(?:es)?)?"
_KINDS = {
    kind: re.compile(rf"{_BEFORE}(?:{pattern}){_AFTER}")
    for kind, pattern in {
        FIRST: _FIRST,
        LAST: _LAST,
        NAME: _NAME,
        USUAL: r"noms?(?:dusage|usage|usuel)",
        WHOLE: r"(?:full|display)names?|nomcomplet|voll(?:er|sta?e?ndiger)name|vorundnachname"
        rf"|{_EITHER}{_AND}{_EITHER}",
    }.items()
} | {
    "child": re.compile(_CHILDREN),
    ROLE: re.compile(r"(?:user|benutzer)?(?:roles?|rolle|type?)|profil|fonction|funktion"),
    OTHER: re.compile(
        r"no?|nr|id|number|numero|nummer|class|classe|klasse|group|groupe|gruppe|e?mail(?:add?resse?)?|courriel|age|alter"
        r"|gender|sex|sexe|geschlecht|dob|dateofbirth|birthday|date(?:de)?naissance|nee?le|geburts(?:datum|tag)|notes?"
        r"|bemerkung|username|benutzername|identifiant|password|passwort"
    ),
}
# In brackets after a heading, these make it the name of somebody else.
_RELATIVE = re.compile(rf"\b(?:{_ADULT}|mother|father|mere|pere|responsable|mutter|vater)\b")
_TITLE = re.compile(
    r"^(?:year|grade|group|groupe|gruppe|room|salle|raum|total|summe|gesamt|anzahl|effectif|mrs?|ms|mme|frau|herr)\b"
    r"|\b(?:class|classe|klasse|club|school|ecole|roster|pupils|students|eleves|schue?ler|teacher|lehrer(?:in)?)\b"
    r"|\b(?:list|(?:\w+[nrs])?liste|\w*schule|schuljahr|ag)\b|:\s*$"
)
# What stands in the names' columns between or below the children: a note, a count, or a row of a grade book.
_NOTE = re.compile(
    r"(?:class|classe|klasse\w*|year|grade|group|groupe|gruppe|teacher|enseignante?|lehr\w+|stand|date|datum|printed"
    r"|gedruckt|imprime|exported|exporte|exportiert|schue?ler gesamt)\b.*[\d:].*"
    r"|(?:total|summe|gesamt|insgesamt|anzahl|effectif|page|seite)\W+\d.{0,30}|\d+ (?:pupils|students|eleves|schuler)"
    r"|(?:(?:max\w*\.?|due|class|total) )?(?:date|points|average|median|total|punkte|punktzahl)(?: possible)?"
    r"|(?:moyenne|bareme|coefficient|effectif)\b.*|datum|summe|gesamt|anzahl|\w*durchschnitt|mittelwert"
    r"|girls|boys|filles|garcons|madchen|jungen|student,? test|test student|.*:"
)
_ADULTS_NAME = re.compile(
    rf"(?:mrs?|ms|miss|dr|mme|mlle|madame|monsieur|frau|herr)\b\.? \w.*|.*[(\[](?:class ?)?(?:{_ADULT})[)\]]"
)
_NOT_A_NAME = {"m", "f", "w", "d", "x", "male", "female", "boy", "girl", "garcon", "fille", "mannlich", "weiblich"}
_NOT_A_NAME |= {"yes", "no", "oui", "non", "ja", "nein", "true", "false", "vrai", "faux", "wahr", "falsch"}


def _plain(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", _plain(text))


@lru_cache(maxsize=1024)
def kind_of(cell: str) -> str | None:
    """What the column under this heading holds. None if the cell is no known heading."""
    heading = re.sub(r"\([^)]*\)|\[[^]]*\]", "", unicodedata.normalize("NFKC", cell))
    heading = re.sub(r"(?i)\b(pr[eé]nom|vorname)[ _]?1\b|\b1(?:er|\.) ?(?=pr[eé]nom|vorname)", r"\1", heading)
    if len(heading) > 60 or re.search(r"\d", heading):
        return None
    kind = next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(_letters(heading))), None)
    if kind and _RELATIVE.search(_plain(cell)):
        return OTHER
    return WHOLE if kind == "child" else kind


def puts_the_last_name_first(heading: str) -> bool:
    return bool(re.match(rf"{_BEFORE}(?:{_LAST}|{_NAME}){_AND}(?:{_FIRST})", _letters(heading)))


def sounds_like_a_title(text: str) -> bool:
    return bool(_TITLE.search(_plain(text)))


def may_be_a_name(title: str) -> bool:
    """Some words of titles are last names too."""
    return bool(re.fullmatch(r"[^\W\d]+ (?:schue?ler|lehrer)", _plain(title)))


def sounds_like_a_note(text: str) -> bool:
    return bool(_NOTE.fullmatch(_plain(text)))


def sounds_like_an_adult(name: str) -> bool:
    """Such as "Mrs Smith" or "Ada Smith (teacher)"."""
    return bool(_ADULTS_NAME.fullmatch(_plain(name)))


def is_a_pupils_role(cell: str) -> bool:
    return bool(re.fullmatch(_CHILDREN, _letters(cell)))


def is_an_adults_role(cell: str) -> bool:
    return bool(re.fullmatch(_ADULT, _letters(cell)))


def is_a_mark(cell: str) -> bool:
    """Such as a gender, a yes, or a role. "Kind" is a last name too."""
    is_role = cell != "Kind" and (is_a_pupils_role(cell) or is_an_adults_role(cell))
    return is_role or _plain(cell) in _NOT_A_NAME
