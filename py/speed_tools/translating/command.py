"""`python build.py translate`."""

import argparse
from typing import Any

from speed_tools.libraries import BABEL, make_importable
from speed_tools.site.sources import Sources


def add_commands(commands: "argparse._SubParsersAction[Any]") -> None:
    parser = commands.add_parser("translate", help="bring web/languages/*.po in step with the game")
    parser.add_argument(
        "tags", metavar="TAG", nargs="*", help="a language to add or update, such as fr or pt-BR"
    )
    parser.set_defaults(run=lambda args: translate(Sources.find(), args.tags))


def translate(sources: Sources, tags: list[str]) -> int:
    """Updates the files of these languages, or of all, and says what is left to do in each."""
    make_importable(BABEL)
    from speed_tools.languages import catalogue  # noqa: PLC0415
    from speed_tools.translating import extraction  # noqa: PLC0415

    folder, template, failed = sources.web / "languages", extraction.template(sources), False
    for file in [folder / f"{tag}.po" for tag in tags] or sorted(folder.glob("*.po")):
        entries = catalogue.updated(catalogue.read(file), template)
        catalogue.write(file, entries)
        left = len(catalogue.missing(entries))
        print(f"{file.name}: {left} of {len(entries)} messages are still to be translated.")
        for fault in catalogue.faults(entries):
            print(f"{file.name}: {fault}")
            failed = True
    return int(failed)
