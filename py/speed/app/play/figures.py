"""A row of labelled figures, such as a best time beside a mean."""

from collections.abc import Collection

from speed.app.shim.scene import Part, text


def draw_figures(figures: Collection[tuple[str, str]]) -> Part:
    """Describe a `.figures` list, from each label and its figure."""
    items = [{".label": text(label), ".figure": text(figure)} for label, figure in figures]
    return {"hidden": not items, "items": items}
