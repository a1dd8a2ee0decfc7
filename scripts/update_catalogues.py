"""Brings the catalogues in line with the source: python scripts/update_catalogues.py.

A new message is added without a translation, and one that has gone is removed. The tests fail until all are filled in.
"""

from pathlib import Path

from babel.messages import Catalog, extract, pofile

from mucki.words import LANGUAGES

SOURCE = Path(__file__).resolve().parents[1] / "service/mucki"
CATALOGUES = {language: SOURCE / f"words/{language}.po" for language in LANGUAGES if language != "en"}
# For each kind of source, its files and the functions that mark a message.
MARKERS = {
    ("**.py", "python"): {"Words": None, "plural": (1, 2)},
    ("web/js/**.js", "javascript"): {"t": None, "inContext": ((1, "c"), 2), "plural": (1, 2)},
}
OPTIONS = {"web/js/**.js": {"jsx": False, "parse_template_string": True}}


def marked():
    template = Catalog()
    for method, keywords in MARKERS.items():
        for path, _, message, _, context in extract.extract_from_dir(SOURCE, [method], OPTIONS, keywords):
            template.add(message, locations=[(path, None)], context=context)
    return template


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


if __name__ == "__main__":
    for path in CATALOGUES.values():
        catalogue = read(path)
        catalogue.update(marked(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
        print(f"{path.name}: {sum(not message.string or '' in list(message.string) for message in catalogue)} to do")
