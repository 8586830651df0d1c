"""Adds each language of web/languages to a site, as two files that only its players fetch."""

import json
from pathlib import Path
from typing import Any

from speed import words
from speed_tools import languages
from speed_tools.figures import figures
from speed_tools.languages.prose import Prose
from speed_tools.libraries import BABEL, make_importable
from speed_tools.programs import cached, digest
from speed_tools.site.output import Output
from speed_tools.site.packing import packed


def add_languages(web: Path, prose: Prose, output: Output) -> dict[str, object]:
    """Returns them by tag. The first paint waits for `page`, and Python for `words`.

    A region with its own decimal mark has no `name`, so only a browser can ask for it.
    """
    added: dict[str, object] = {}
    # A language comes before its regions, since the page falls back to the first that fits.
    for file in sorted(web.glob("languages/*.po"), key=lambda file: file.stem):
        folder = _compiled(file)
        about = json.loads((folder / "about.json").read_bytes())
        lang = {"lang": file.stem}
        added[file.stem] = {"name": about["name"]} | lang | _add(folder, file.stem, prose, output)
        for tags in about["regions"]:
            added |= dict.fromkeys(tags, lang | _add(folder, tags[0], prose, output))
    return added


def first_weekdays() -> dict[str, int]:
    """By region, wherever a week does not start on Monday, which is 0."""

    def ask_babel(folder: Path) -> None:
        make_importable(BABEL)
        from speed_tools.languages import customs  # noqa: PLC0415

        (folder / "days.json").write_bytes(_json(customs.first_weekdays()))

    return dict(json.loads((cached("weeks", _key(), ask_babel) / "days.json").read_bytes()))


def _add(folder: Path, tag: str, prose: Prose, output: Output) -> dict[str, object]:
    compiled = folder / f"{tag}.json"
    words.speak(json.loads(compiled.read_bytes()))
    try:
        changes = prose.changes(_translate, figures())
    finally:
        words.speak(None)
    return {
        "page": output.checked(output.asset(f"language-{tag}.json", _json(changes))),
        "words": output.asset(f"language-{tag}.xz", packed(compiled)),
    }


def _translate(context: str | None, message: str) -> str:
    return words.pgettext(context, message) if context else words._(message)


def _compiled(file: Path) -> Path:
    def compile_with_babel(folder: Path) -> None:
        make_importable(BABEL)
        from speed_tools.languages import catalogue, customs  # noqa: PLC0415

        language, regions = catalogue.compiled(file), customs.regions_apart(file.stem)
        (folder / f"{file.stem}.json").write_bytes(_json(language))
        for marks, tags in regions.items():
            regional = language | {"customs": language["customs"] | marks._asdict()}
            (folder / f"{tags[0]}.json").write_bytes(_json(regional))
        about = {"name": language["name"], "regions": list(regions.values())}
        (folder / "about.json").write_bytes(_json(about))

    return cached("language", _key(file.name, file.read_bytes()), compile_with_babel)


def _key(*inputs: str | bytes) -> str:
    tools = [Path(__file__), *sorted(Path(languages.__file__).parent.glob("*.py"))]
    return digest(BABEL, *inputs, *(tool.read_bytes() for tool in tools))


def _json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
