"""Finds the samples.

`formats` has one for each version of the save and of the record. `releases` has what each release's
own code wrote or shipped, by its commit. deb95da wrote save 2, and those before it save 1.
"""

import json
from pathlib import Path

FORMATS = Path(__file__).parent / "formats"
RELEASES = Path(__file__).parent / "releases"


def released(name):
    """Gives the JSON of a release's sample, such as "47ed6d4/storage"."""
    return json.loads((RELEASES / f"{name}.json").read_bytes())


def exported_by(commit):
    return (RELEASES / commit / "export.json").read_text("utf-8")
