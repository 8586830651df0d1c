"""What the page tells browsers and link previews: policy, description, manifest and icons."""

import html
import json
import struct
from pathlib import Path

from speed_tools.site.output import Output

TITLE = "Speed: the card game"
DESCRIPTION = (
    "No turns: race six rivals to play your last card first. Free, no account, plays offline."
)
COLOUR = "#14224a"

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';"
    " img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self';"
    " worker-src 'self'; base-uri 'none'; form-action 'none'"
)
PREVIEW = "preview.png"


def head_tags(art: Path, url: str, output: Output) -> list[str]:
    """Adds the manifest, icons and preview image to the output, and returns the tags for them."""
    icons = {file.name: _icon(file, output) for file in sorted(art.glob("icon*.*"))}
    manifest = {
        "name": TITLE,
        "short_name": "Speed",
        "description": DESCRIPTION,
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "categories": ["games"],
        "icons": list(icons.values()),
    }
    output.add("manifest.webmanifest", json.dumps(manifest, indent=2))
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="description" content="{DESCRIPTION}">',
        f'<meta name="theme-color" content="{COLOUR}">',
        '<meta property="og:type" content="website">',
        f'<meta property="og:title" content="{TITLE}">',
        f'<meta property="og:description" content="{DESCRIPTION}">',
        f'<meta property="og:image" content="{html.escape(url)}{PREVIEW}">',
        '<meta name="twitter:card" content="summary_large_image">',
        '<link rel="manifest" href="manifest.webmanifest">',
    ]
    if not icons:
        return [*tags, '<link rel="icon" href="data:,">']
    output.add(PREVIEW, (art / PREVIEW).read_bytes()) if (art / PREVIEW).exists() else None
    return [*tags, f'<link rel="icon" href="{next(iter(icons.values()))["src"]}">']


def _icon(file: Path, output: Output) -> dict[str, str]:
    icon = {"src": output.copy(file), "purpose": "maskable" if "maskable" in file.name else "any"}
    if file.suffix == ".svg":
        return icon | {"type": "image/svg+xml", "sizes": "any"}
    width, height = struct.unpack_from(">II", file.read_bytes(), 16)
    return icon | {"type": "image/png", "sizes": f"{width}x{height}"}
