"""Rosters as teachers have them."""

import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mucki.features.pupils.columns import Columns
from mucki.features.pupils.names import shortened
from mucki.features.pupils.roster import Choices, read_roster
from mucki.features.pupils.sheets import TooLarge, Unreadable
from tests.support.workbooks import ods, xlsx

THREE = ["Ada Lovelace", "Zoë de la Tour", "Christian Müller"]
ACCENTED = [
    *("Ali Çelik", "Léa Böhm", "José Groß", "Seán O\u2019Neil", "Émile Roy", "Anaïs Roy", "Bo MÜLLER", "Zoë Lind"),
    *("Jörg Lind", "María Gil", "Ángel Gil", "Raúl Gil", "Noemí Gil", "Chloé Le Floc\u2019h", "Léa N\u2019diaye"),
]
TWO_COLUMNS = "Ada,Lovelace\nZoë,de la Tour\nChristian,Müller\n"


def names(file, how="none", **choices):
    """Raises `Unreadable` for a question too."""
    roster = read_roster(file, Choices(**choices))
    if roster.question:
        raise Unreadable(roster.question)
    return shortened(roster.entries, how)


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
        TWO_COLUMNS.replace(",", "|"),
        "Name, Vorname;Klasse\nLovelace, Ada;4b\nde la Tour, Zoë;4b\nMüller, Christian;4b",
        "Girls\nAda Lovelace\nZoë de la Tour\nAway today:\nChristian Müller",
        f"```csv\n{TWO_COLUMNS}```",
        TWO_COLUMNS.replace("\n", ",Student\n") + "Jo,Brown,Teacher",
        "First name, Last name\n" + TWO_COLUMNS.replace(",", ", "),
        "Lovelace, Ada\nde la Tour, Zoë\nMüller, Christian",
        "Ada Lovelace\nde la Tour, Zoë\nChristian Müller",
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
        "1. Lovelace, Ada\n2. de la Tour, Zoë\n3. Müller, Christian",
        "Ada Lovelace 10.12.2017\nZoë de la Tour (née le 2/1/2018)\nChristian Müller <c.m@example.org>",
        "Mrs Smith\nAda Lovelace\nZoë de la Tour\nChristian Müller\nJo Brown (teacher)\nHerr Meier",
        "Name (Mutter);Name (Kind)\nAnne Byron;Ada Lovelace\nLuc Tour;Zoë de la Tour\nEva Maier;Christian Müller",
        "Name;Preferred name\nAda Lovelace;Ada\nZoë de la Tour;Zoë\nChristian Müller;Christian",
        "Name;Contact\nAda Lovelace;Parent\nZoë de la Tour;Guardian\nChristian Müller;Parent",
        "Name;Info\nJo Brown;Lehrerin\nAda Lovelace;Schülerin\nZoë de la Tour;Schülerin\nChristian Müller;Schüler",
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
        ("Name\nMark\nMax\nSum\nMiss\nMax Score", ["Mark", "Max", "Sum", "Miss", "Max Score"]),
        ("Calliste Durand\nBo Lind", ["Calliste Durand", "Bo Lind"]),
        ("Ada;F\nBo;M", ["Ada", "Bo"]),
        ("Group 1\nGroup 2\nGroup 3", ["Group 1", "Group 2", "Group 3"]),
        ("Mary Ann,Smith", ["Mary Ann Smith"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("Ada,Kind\nCher,\nBo,Kind", ["Ada Kind", "Cher", "Bo Kind"]),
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
        ("Ada\n\nCy, Di\nBo\n", "Row 3: Unlike most rows"),
        ("Moles,\n" + TWO_COLUMNS, "Row 1: This could be a title or a child"),
        ("Name;Vorname\nLovelace;\nLind;", "Row 1: The column of the first names is empty"),
        ("Name;Role\nAda L;Alumna\nJo B;Teacher", 'Row 2: The role "Alumna"'),
        ('Name\n"Ada\nLovelace"\nBo', "Row 2: A quotation mark"),
        ("Nachname Vorname Geburtsdatum\nLovelace Ada 10.12.2017", "Row 1: This does not look like a name"),
        ("ada@example.org\nbo@example.org", "Row 1: This does not look like a name"),
        ("Nom;Premier\nLovelace;Ada\nLind;Bo", "Row 1: Another column"),
        ("Name;\nLovelace;Ada\nLind;Bo", "Row 1: Another column"),
        ("Surname;Called\nLovelace;Ada", "Row 1: No column's heading"),
        ("Surname;Forename\nLovelace;\nLind;", "Row 1: No column's heading"),
        ("Surname;Forename;Quiz\nWeighting;;2\nLovelace;Ada;1", "Row 2: It has no first name"),
        ("Name;Role\nAda L;Student\nJo B;Guest", 'Row 3: The role "Guest"'),
        ("Sira;Adi;Soyadi\n1;Ada;Lovelace\n2;Bo;Lind", "Row 1: No column's heading"),
        ("The Moles\n" + TWO_COLUMNS, "Row 1: This could be a title or a child"),
        ("Anna Schüler\nBo Lind\nCy Young", "Row 1: This could be a title or a child"),
        ("Emma 1\nEmma 2\nBo\nCy\nDi", "Row 1: This could be a title or a child"),
        ("Ada Lovelace\tBo Lind\nCy Young\tDi Ng", "Row 1: It has two whole names"),
        ("Name;Name\nAda;Lovelace", "Row 1: Two columns"),
        ("Nr;Isim;Classe\n1;Ada;4b", "Row 1: No column's heading"),
        ("Name;Class\nAda;4b\n;4b", "Row 3: It has no name"),
        ('Name;Notes\nAda;"nuts\nBo;\nCy;', "Row 2: A quotation mark"),
        (b"%PDF-1.7", "neither text nor a spreadsheet"),
        ("Nom;Prénom\r\nLefèvre\0;Anaïs\r\nKöhler;Jörg\r\nRoy;Zoé\r\n".encode("mac-roman"), "neither text nor"),
        (b"PK\x03\x04", "damaged"),
        ("Ada\n" * 2002, "more than 2000 rows"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_row_and_cause(text, fault):
    with pytest.raises(Unreadable, match=fault):
        names(text)


def test_the_rows_offered_with_a_question_about_a_role_leave_out_the_known_adults():
    roster = read_roster("Name;Role\nAda L;Student\nJo B;Teacher\nCy D;Guest\nEd F;Student", Choices())
    assert ('The role "Guest"' in roster.question, roster.pupil_rows) == (True, [1, 3, 4])


# The layouts of school programs: the header, a row for each child, and the rows above and below those.
LAYOUTS = {
    "grade book": (
        "Last Name,First Name,Email Address,Quiz\nDate,,,May 4\nPoints,,,20",
        "{last},{first},c{n}@example.org,{n}",
        "",
    ),
    "grade book with one column": (
        "Student,ID,Section\n    Points Possible,,",
        '"{last}, {first}",{n},4b',
        '"Student, Test",9,4b',
    ),
    "coded headings": (
        "Username (USERNAME),Full name (FULL_NAME),User type (USER_TYPE)",
        "c{n},{first} {last},LEARNER",
        "t,Jo Brown,CLASS_COACH",
    ),
    "roles": (
        "sourcedId,role,username,givenName,familyName,middleName\nt,teacher,jb,Jo,Brown,",
        "s{n},student,c{n},{first},{last},M",
        "p,parent,eb,Eva,Byron,",
    ),
    "bars": ("Nachname|Vorname|Geburtsdatum|Geschlecht", "{last}|{first}|0{n}.04.2017|w", ""),
    "usual names": ("Nom élève;Nom d'usage élève;Prénom élève;Date naissance", "{last};Autre;{first};0{n}/04/2017", ""),
    "starred headings": (
        "Identifiant*;Premier prénom*;Deuxième prénom;Nom de famille*;Nom d'usage",
        "{n}X;{first};Marie;{last};",
        "",
    ),
    "short names": ("name\tlongName\tforeName\tklasse.name", "Kid{n}\t{last}\t{first}\t4b", ""),
    "required": (
        "First Name [Required],Last Name [Required],Password [Required]",
        "{first},{last},****",
        "Class average,,",
    ),
    "details and groups": (
        "Exported: 2026-09-01\nBy;Jo Brown\n\nChild;;Parent\nFirst name;Last name;Phone",
        "{first};{last};0{n}",
        "",
    ),
}


def in_layout(name):
    above, row, below = LAYOUTS[name]
    children = (each.split(",") for each in TWO_COLUMNS.splitlines())
    return "\r\n".join([above, *(row.format(n=n, first=a, last=b) for n, (a, b) in enumerate(children, 1)), below])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_school_programs_export_gives_the_children(layout, encoding):
    assert names(in_layout(layout).encode(encoding)) == THREE


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_school_programs_export_in_mac_roman_gives_the_children_or_asks_about_its_accents(layout):
    file = in_layout(layout).encode("mac-roman")
    if layout in ("coded headings", "details and groups"):  # chardet takes these for Windows-1252.
        assert "accents may be misread" in read_roster(file, Choices()).question
    else:
        assert names(file) == THREE


def test_a_list_from_an_old_mac_keeps_its_accents():
    text = "Nom;Prénom\rLefèvre;Anaïs\rKöhler;Jörg\rRoy;Chloé\r"
    assert names(text.encode("mac-roman")) == ["Anaïs Lefèvre", "Jörg Köhler", "Chloé Roy"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_a_short_list_whose_encoding_is_mistaken_is_refused_and_never_garbled(encoding):
    read, asked = [], []
    for name in ACCENTED + (
        ["Miloš Novak", "Dušan Roy", "Šimon Blažek", "Lœtitia Roy"] if encoding == "cp1252" else []
    ):
        file = f"Name\nAda Lovelace\n{name}\nBo Lind\nCy Young".encode(encoding)
        roster = read_roster(file, Choices())
        is_right = roster.entries[1].whole == name
        assert (roster.question is None) == is_right, name
        assert read_roster(file, Choices(rows=roster.pupil_rows)).question is None
        (read if is_right else asked).append(roster.question)
    assert read
    assert all(each.startswith("Row 3: This name's accents may be misread") for each in asked)
    assert names("Name\nAda Lind\nJoséMaría Gil".encode()) == ["Ada Lind", "JoséMaría Gil"]


def test_sending_the_readers_own_choice_back_shortens_the_same():
    text = "Zoe Meier\nBo Lind\nUwe Schulz\nYoung, Cy"
    roster = read_roster(text, Choices())
    chosen = {"columns": Columns(*roster.columns.numbers), "rows": roster.pupil_rows}
    assert names(text, "initial", **chosen) == names(text, "initial") == ["Zoe M.", "Bo L.", "Uwe S.", "Cy Y."]


def test_the_teachers_choice_of_columns_and_rows_replaces_the_readers():
    text = "Class 4b\n\nSira;Adi;Soyadi\n1;Ada;Lovelace\n2;Bo;Lind"
    asked = read_roster(text, Choices())
    assert (asked.cells[:3], asked.columns, asked.pupil_rows) == (
        [["Class 4b", "", ""], [""] * 3, ["Sira", "Adi", "Soyadi"]],
        None,
        [3, 4],
    )
    assert names(text, columns=Columns(1, 2)) == ["Ada Lovelace", "Bo Lind"]
    assert names(text, columns=Columns(1), rows=[4]) == ["Bo"]
    assert names("Name\nMiss Piggy\nAda\nBo", rows=[1, 2]) == ["Miss Piggy", "Ada"]
    with pytest.raises(Unreadable, match="no column with that number"):
        names(text, columns=Columns(3))


CLASS = [
    ["Class 4b"],
    [],
    ["", "No.", "Surname", "First name"],
    *(["", n, *each.split(",")[::-1]] for n, each in enumerate(TWO_COLUMNS.splitlines())),
]
NOTES = [["Made by the office"], ["Ask Jo Brown"]]


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_gives_its_one_class_list_and_asks_which_of_two(workbook):
    assert names(workbook({"Empty": [], "Notes": NOTES, "4b": CLASS})) == THREE
    two = workbook({"4a": [["Name"], ["Bo Lind"]], "4b": CLASS})
    assert read_roster(two, Choices()).sheet_names == ["4a", "4b"]
    with pytest.raises(Unreadable, match="Several sheets"):
        names(two)
    assert (names(two, sheet=0), names(two, sheet=1)) == (["Bo Lind"], THREE)
    assert read_roster(two, Choices(sheet=1)).cells[3] == ["", "0", "Lovelace", "Ada"]


def test_a_hidden_sheet_is_not_read():
    assert names(xlsx({"4b": CLASS, "Last year": [["Name"], ["Bo Lind"]]}, hidden=["Last year"])) == THREE


def test_a_workbook_that_unpacks_too_far_is_refused_even_if_it_hides_its_size():
    file = io.BytesIO(xlsx({"4b": CLASS}))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(size := 9 * 2**20))
    with pytest.raises(TooLarge, match="8 MiB"):
        names(file.getvalue())
    with pytest.raises(Unreadable, match="damaged"):
        names(file.getvalue().replace(size.to_bytes(4, "little"), (9).to_bytes(4, "little")))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Anna Lena Müller\nAnna Sophie Müller\nAnna Müller", ["Anna Lena M.", "Anna Sophie M.", "Anna M."]),
        ("Ada Lovelace (4b)\nBo (Bobby) Lind\nCy Young Jr.\nDi Evans - 4b", ["Ada L.", "Bo L.", "Cy Y.", "Di E."]),
        ("Ada Lovelace (4a)\nAda Lovelace (4b)", ["Ada L. (4a)", "Ada L. (4b)"]),
        ("Lovelace, Ada\nLind, Bo Erik", ["Ada L.", "Bo Erik L."]),
        ("Name\nPupil 1\nAda (4b)", ["Pupil 1", "Ada (4b)"]),
        ("DUPONT;Léa\nDE LA TOUR;Zoë", ["Léa D.", "Zoë D."]),
        ("Ada;O'Neil\nAda;Olsen", ["Ada O'N.", "Ada Ol."]),
    ],
)
def test_shortening_finds_the_last_name_and_gives_each_child_another_name(text, expected):
    assert names(text, "initial") == expected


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
    assert names(text, "initial", swap=is_swapped) == ["Léa D.", "Zoë D."]
    assert names(text, swap=is_swapped)[0] == ("Léa Dupont" if is_swapped else text.split("\n")[-2])


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(
    st.lists(
        st.sampled_from([*',;|\t"\n\n\n 1-()', "Student", "Name", "Vorname", "Ada", "Class", "sep=", "Nr"]), max_size=25
    )
)
def test_any_text_gives_names_or_a_reason(pieces):
    try:
        assert names("".join(pieces), "initial")
    except Unreadable as error:
        assert error.args[0].endswith(".")  # noqa: PT017
