"""The .po files: those that ship, and what the tools make of good and bad ones."""

import json
import tomllib

import pytest
from babel import Locale
from babel.dates import format_skeleton
from babel.numbers import format_decimal, format_percent

from speed import words
from speed_tools.checks import ROOT
from speed_tools.errors import CommandError
from speed_tools.languages import catalogue
from speed_tools.languages.customs import customs, first_weekdays
from speed_tools.libraries import BABEL, PACKAGING
from speed_tools.translating.command import translate
from tests.languages import tiny

DAY = 22080  # 15 June 2030


def test_no_shipped_language_has_a_stale_entry_or_a_fault(template):
    found = []
    for file in sorted(ROOT.glob("web/languages/*.po")):
        entries = catalogue.read(file)
        faults = [*catalogue.stale(entries, template), *catalogue.faults(entries)]
        found += [f"{file.name}: {fault}" for fault in faults]
    assert not found, "\n".join([*found, "Run `python build.py translate`."])


def test_the_template_has_the_page_the_python_the_figures_and_the_guests(template):
    for text in ("Speed: the card game with no turns", "Grandpa Joe", "Hasty Hal"):
        assert text in template
    assert template["{number}\u00a0second"].pluralizable
    assert not [each for each in template if "source of the page" in each.id]


def test_an_entry_that_the_game_no_longer_has_is_stale(template, tmp_path):
    file = tiny.write(tmp_path, tiny.SPANISH + '\nmsgid "Old words"\nmsgstr "Viejas"\n')
    assert list(catalogue.stale(catalogue.read(file), template)) == [
        "the game no longer says 'Old words'"
    ]


@pytest.mark.parametrize(
    ("english", "spanish", "fault"),
    [
        ("{name} wins", "Gana {nombre}", "has the unknown {nombre}"),
        ("{name} wins", "Gana {name:d}", "has the unknown {name:d}"),
        ("{name} wins", "Gana", "lacks {name}"),
        ("{name} wins", "Gana {name", "a brace with no partner"),
        ("Hold {{ hand }}", "Ten {hand}", "has the unknown {hand}"),
        ("Hold {{ hand }}", "Ten cinco", "lacks {{ hand }}"),
        ("<b>Go</b> on", "Sigue", "tags that do not match"),
        ("<b>Go</b> on", "</b>Si<b>gue", "tags that do not match"),
        ("Go on", "<a href='x'>Sigue</a>", "tags that do not match"),
    ],
)
def test_holes_or_tags_that_do_not_match_stop_the_build(tmp_path, english, spanish, fault):
    file = tiny.write(tmp_path, f'msgid "{english}"\nmsgstr "{spanish}"\n')
    with pytest.raises(CommandError) as refusal:
        catalogue.compiled(file)
    assert str(refusal.value).startswith("es.po: ")
    assert fault in str(refusal.value)


def test_a_plural_rule_that_cldr_disagrees_with_is_a_fault(tmp_path):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'
    [fault] = catalogue.faults(catalogue.read(tiny.write(tmp_path, header, "pl")))
    assert "Plural-Forms" in fault


def test_a_file_that_is_not_a_catalogue_is_named(tmp_path):
    with pytest.raises(CommandError, match="spanish is not a language's tag"):
        catalogue.read(tiny.write(tmp_path, tag="spanish"))
    with pytest.raises(CommandError, match=r"es\.po cannot be read"):
        catalogue.read(tiny.write(tmp_path, "Play = Jugar"))


def test_a_file_saved_on_windows_gives_the_same_language(tmp_path):
    file = tiny.write(tmp_path)
    clean = catalogue.compiled(file)
    file.write_bytes(tiny.SPANISH.replace("\n", "\r\n").encode("utf-8-sig"))
    assert catalogue.compiled(file) == clean


def test_a_missing_empty_or_fuzzy_entry_falls_back_to_english(tmp_path):
    more = '\nmsgid "Back"\nmsgstr ""\n\n#, fuzzy\nmsgid "Home"\nmsgstr "Casa"\n'
    words.speak(catalogue.compiled(tiny.write(tmp_path, tiny.SPANISH + more)))
    shown = [words._(text) for text in ("Play", "Back", "Home", "Start", "")]
    assert shown == ["Jugar", "Back", "Home", "Start", ""]


def test_plurals_follow_the_language(tmp_path):
    forms = 'msgid "card"\nmsgid_plural "cards"\n' + "".join(
        f'msgstr[{n}] "{form}"\n' for n, form in enumerate(["karta", "karty", "kart"])
    )
    words.speak(catalogue.compiled(tiny.write(tmp_path, forms, "pl")))
    shown = [words.ngettext("card", "cards", number) for number in (1, 2, 5, 22)]
    assert shown == ["karta", "karty", "kart", "karty"]


def test_the_pages_python_can_read_a_language(in_pyodide, tmp_path):
    language = json.dumps(catalogue.compiled(tiny.write(tmp_path)))
    stars = "words.ngettext('You have {number} star.', '', 1)"
    code = f"from speed import words; words.speak({language}); print({stars})"
    assert in_pyodide(code).strip() == "Tienes una estrella."


@pytest.mark.parametrize("tag", ["en-GB", "es", "de", "ja", "fr", "pt-BR"])
def test_numbers_and_dates_are_as_babel_writes_them(tmp_path, tag):
    words.speak(catalogue.compiled(tiny.write(tmp_path, "", tag)))
    locale = Locale.parse(tag, sep="-")
    assert words.decimal(18000.5, 1) == format_decimal(18000.5, locale=locale)
    assert words.percent(0.07) == format_percent(0.07, locale=locale)
    for day in range(DAY, DAY + 366, 13):
        assert words.date_name(day) == format_skeleton("yMMMd", words.date_of(day), locale=locale)


@pytest.mark.parametrize("tag", ["vi", "tg", "ki", "ar", "th", "zh-TW"])
def test_a_new_language_builds_as_the_command_has_written_it(tmp_path, tag):
    file = tmp_path / f"{tag}.po"
    catalogue.write(file, catalogue.read(file))
    assert catalogue.compiled(file)["name"]


def test_a_week_starts_on_the_regions_own_day():
    days = first_weekdays()
    assert [days.get(region, 0) for region in ("US", "JP", "MX", "EG", "DE")] == [6, 6, 6, 5, 0]


def test_english_needs_no_babel_and_agrees_with_it():
    assert customs(Locale("en", "GB")) == words.ENGLISH


@pytest.mark.parametrize("library", [BABEL, PACKAGING], ids=["babel", "packaging"])
def test_the_build_and_the_tests_use_one_version_of_a_library(library):
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["test"]
    assert library.split()[0] in tools


@pytest.mark.usefixtures("extracted_once")
def test_one_command_adds_a_language_or_updates_it_and_then_changes_nothing(
    sources, template, capsys
):
    folder = sources.web / "languages"
    spanish = tiny.write(folder, tiny.SPANISH + '\nmsgid "Old words"\nmsgstr "Viejas"\n')
    assert translate(sources, ["es", "pl"]) == 0
    assert f"pl.po: {len(template)} of {len(template)} messages" in capsys.readouterr().out
    assert catalogue.read(folder / "pl.po").num_plurals == 3
    entries = catalogue.read(spanish)
    assert (len(entries), entries["Play"].string) == (len(template), "Jugar")
    assert b"Viejas" not in (before := spanish.read_bytes())
    translate(sources, ["es"])
    assert spanish.read_bytes() == before
