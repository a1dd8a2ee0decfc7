"""Rosters as teachers have them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mucki.features.pupils.names import shortened, turned
from mucki.features.pupils.roster import read_roster
from mucki.features.pupils.sheets import Unreadable

THREE = ["Ada Lovelace", "Zoë de la Tour", "Christian Müller"]
TWO_COLUMNS = "Ada,Lovelace\nZoë,de la Tour\nChristian,Müller\n"


def names(text, how="none"):
    return shortened(read_roster(text).entries, how)


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nZoë de la Tour\nChristian Müller",
        "\r\n  Ada  Lovelace \r\n\r\n\tZoë\xa0de la Tour\t\r\nChristian Müller\r\n\r\n",
        "Ada Lovelace\rZoë de la Tour\rChristian Müller\r",
        "Ada Lovelace\n\nZoë de la Tour\nChristian Müller",
        "Ada Lovelace,\nZoë de la Tour,\nChristian Müller",
        "1. Ada Lovelace\n2. Zoë de la Tour\n3) Christian Müller",
        "- Ada Lovelace\n- Zoë de la Tour\n- Christian Müller",
        "Class 4b\nAda Lovelace\nZoë de la Tour\nChristian Müller",
        "4b\n\nAda Lovelace\nZoë de la Tour\nChristian Müller\nTotal: 3",
        "Our moles:\nAda Lovelace\nZoë de la Tour\nChristian Müller",
        "Class 4b, Mrs Miller\nAda Lovelace\nZoë de la Tour\nChristian Müller",
        "Name\nAda Lovelace\nZoë de la Tour\nChristian Müller",
        "The Moles\nÉlèves\nAda Lovelace\nZoë de la Tour\nChristian Müller",
        'Name\n"Lovelace, Ada"\n"de la Tour, Zoë"\nMüller, Christian',
        '"Lovelace, Ada";4b\n"de la Tour, Zoë";4b\n"Müller, Christian";4b',
        TWO_COLUMNS,
        TWO_COLUMNS.replace(",", ";"),
        TWO_COLUMNS.replace(",", "\t"),
        TWO_COLUMNS.replace(",", ", "),
        "sep=;\n" + TWO_COLUMNS.replace(",", ";"),
        "Klasse 4b,\n,\n" + TWO_COLUMNS + ",\n,\n",
        "The Moles\n\n" + TWO_COLUMNS,
        "First name,Last name\n" + TWO_COLUMNS,
        '\ufeff"FirstName","Surname" \n' + TWO_COLUMNS,
        "Vorname,Name\n" + TWO_COLUMNS,
        "Prénom(s),Nom de l'élève\n" + TWO_COLUMNS,
        "Name,Surname\n" + TWO_COLUMNS,
        "Liste; CM1, 2026\n\nNOM;PRÉNOM\nLovelace;Ada\nde la Tour;Zoë\nNOM;PRÉNOM\nMüller;Christian",
        "Nr.;Nachname;Vorname;Name der Mutter\n1;Lovelace;Ada;Anne\n2;de la Tour;Zoë;\n3;Müller;Christian;Eva\n4;;;",
        'Schüler/in\tNotiz\nAda Lovelace\t"nuts,\nand bees"\nZoë de la Tour\t\nChristian Müller',
        "Student name,Parent name\nAda Lovelace,Anne\nZoë de la Tour,Luc\nChristian Müller,Eva",
        "1,Ada,Lovelace,f,2017-12-10,a@example.org\n2,Zoë,de la Tour,f,2018-01-02,\n3,Christian,Müller,m,2017-03-04,",
        "Ada Lovelace;nut allergy\nZoë de la Tour;\nChristian Müller;red team",
        "Élèves;;\n;;\nNom;Prénom;Classe\nLovelace;Ada;CP\nde la Tour;Zoë;CP\nMüller;Christian;CP",
        "Name:,Frau Meier\nVorname,Name\n" + TWO_COLUMNS,
        "Teilnehmer\nName\nAda Lovelace\nZoë de la Tour\nChristian Müller\n```",
        "Nom;Nom d'usage;Prénom 1;Prénom 2\nLovelace;;Ada;Augusta\nde la Tour;;Zoë;\nMüller;;Christian;",
        "Known as,Surname\n" + TWO_COLUMNS + "Class teacher: Mrs Smith\nStand: 12.09.2026\nSchüler gesamt: 3",
        "Familienname;Vornamen;Rufname\nLovelace;Ada;\nde la Tour;Zoë;Zo\nMüller;Christian;\nGedruckt am 1.9.2026;;",
        "Schach-AG\n\nAda Lovelace\nZoë de la Tour\nKlasse 4c\nChristian Müller",
        "Klassenliste\nMoles 2026\nAda Lovelace\nZoë de la Tour\nChristian Müller",
        "1. Ada, Lovelace\n2. Zoë, de la Tour\n3. Christian, Müller",
        ",,\n,Ada,Lovelace\n,Zoë,de la Tour\n,Christian,Müller",
    ],
)
def test_each_form_gives_the_same_names(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Christian\nAda\nChristian", ["Christian", "Ada", "Christian"]),
        ("Ada", ["Ada"]),
        ("Calliste Durand\nBo Lind", ["Calliste Durand", "Bo Lind"]),
        ("Ada;F\nBo;M", ["Ada", "Bo"]),
        ("Group 1\nGroup 2\nGroup 3", ["Group 1", "Group 2", "Group 3"]),
        ("Mary Ann,Smith", ["Mary Ann Smith"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("Cher,\nAda,Kind\nBo,Kind", ["Cher", "Ada Kind", "Bo Kind"]),
        ("Ada,Kind\nBo,M", ["Ada Kind", "Bo M"]),
        ("Ada\nBo\nCy\nKid\nDi", ["Ada", "Bo", "Cy", "Kid", "Di"]),
        ('"Addy" O\'Neil\n李明\n=1+1', ['"Addy" O\'Neil', "李明", "=1+1"]),
    ],
)
def test_no_child_is_taken_for_a_title_or_a_heading(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("\n ,;\n", "no name"),
        ("First name,Last name\n", "no name"),
        ("Ada, Bo, Cy, Di", "Row 1: More than two columns"),
        ("Ada Lovelace\n\nSmith, John\nBo\n", "Row 3: Unlike most rows"),
        ("The Moles\n" + TWO_COLUMNS, "Row 1: This could be a title or a child"),
        ("Anna Schüler\nBo Lind\nCy Young", "Row 1: This could be a title or a child"),
        ("Emma 1\nEmma 2\nBo\nCy\nDi", "Row 1: This could be a title or a child"),
        ("Ada Lovelace\tBo Lind\nCy Young\tDi Ng", "Row 1: It has two whole names"),
        ("Name;Name\nAda;Lovelace", "Row 1: Two columns"),
        ("Nr;Nome;Classe\n1;Ada;4b", "Row 1: No column's heading"),
        ("Name;Class\nAda;4b\n;4b", "Row 3: It has no name"),
        ('Name;Notes\nAda;"nuts\nBo;\nCy;', "Row 2: A quotation mark"),
        ("PK\x03\x04", "not a text file"),
        ("Ada\n" * 2002, "more than 2000 rows"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_row_and_cause(text, fault):
    with pytest.raises(Unreadable, match=fault):
        read_roster(text)


def test_the_rows_that_were_left_out_are_told():
    assert read_roster("Class 4b\n\nVorname;Name\nAda;L\nGesamt;1").left_out == ["Class 4b", "Vorname Name", "Gesamt 1"]


def test_shortening_keeps_what_tells_two_children_apart():
    assert names("Anna Lena Schmidt\nKarl von der Heide", "initial") == ["Anna S.", "Karl H."]
    text = "Mary Ann;Smith\nEmma;Schmidt\nEmma;Schulz\nEmma;Li\nCher;"
    assert names(text, "initial") == ["Mary Ann S.", "Emma Schm.", "Emma Schu.", "Emma Li", "Cher"]
    assert names(text, "first") == ["Mary Ann", "Emma Schm.", "Emma Schu.", "Emma Li", "Cher"]


@pytest.mark.parametrize(
    ("text", "is_swapped"),
    [
        ("DUPONT Léa\nDE LA TOUR Zoë", False),
        ("Nom Prénom\nDupont Léa\nDe la Tour Zoë", False),
        ("Dupont Léa\nDe la Tour Zoë", True),
        ("Dupont, Léa\nDe la Tour, Zoë", True),
    ],
)
def test_it_is_the_last_name_that_is_shortened_also_where_it_comes_first(text, is_swapped):
    entries = [turned(each) if is_swapped else each for each in read_roster(text).entries]
    assert shortened(entries, "initial") == ["Léa D.", "Zoë D."]
    assert shortened(entries, "none")[0] == ("Léa Dupont" if is_swapped else text.split("\n")[-2])


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from([*',;\t"\n\n\n 1-', "Name", "Vorname", "Ada", "Class", "sep=", "Nr"]), max_size=25))
def test_any_text_gives_names_or_a_reason(pieces):
    try:
        assert names("".join(pieces), "initial")
    except Unreadable as error:
        assert error.args[0].endswith(".")  # noqa: PT017
