"""The real markup with no browser. It takes patches as web/js/patch.js does."""

import re
from copy import deepcopy
from functools import cache
from itertools import takewhile
from pathlib import Path

from cssselect import GenericTranslator
from lxml import etree, html

from tests.shim.styles import Styles

ROOT = Path(__file__).parents[2]
_SHOWN = etree.XPath("main/*[@data-shown]")
_CONTROLS = etree.XPath(
    "descendant::*"
    "[@data-go or @data-press or @data-back or @data-opens or @data-change or self::summary]"
)
_OBSTACLES = {
    "inert": etree.XPath("ancestor-or-self::*[@inert]"),
    "disabled": etree.XPath("ancestor-or-self::*[@disabled]"),
    "folded away": etree.XPath(
        "ancestor-or-self::*[not(self::summary)]/parent::details[not(@open)]"
    ),
}


class OutOfReachError(AssertionError):
    """A test has tried what no player could do."""


_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@cache
def _markup():
    screens = [file.read_text(encoding="utf-8") for file in sorted(ROOT.glob("web/screens/*.html"))]
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    body = html.document_fromstring(page.replace("<!-- screens -->", "\n".join(screens))).body
    etree.strip_elements(body, etree.Comment, with_tail=False)
    templates = {template.get("id"): template for template in body.iter("template")}
    for template in templates.values():
        template.drop_tree()
    return body, templates


def actions_by_screen():
    """Give each `data-press` and `data-change` in the markup, as its screen's id and its name."""
    body, templates = _markup()

    def actions(element):
        yield from element.xpath(".//@data-press | .//@data-change")
        for name in element.xpath(".//@data-template"):
            yield from actions(templates[name])

    return {(screen.get("id"), name) for screen in body.find("main") for name in actions(screen)}


@cache
def _query(selector, which=""):
    path = GenericTranslator().css_to_xpath(selector, "descendant::")
    return etree.XPath(f"({path}){which}" if " " in selector else path + which)


@cache
def _itself_too(selector):
    return etree.XPath(GenericTranslator().css_to_xpath(selector))


@cache
def _shortcut(selector, which):
    """The same from <body>. Ids never move, so a selector that starts with one need not search."""
    start = re.fullmatch(r"#([\w-]+)( [^,>+~]+)?", selector)
    element = _markup()[0].get_element_by_id(start[1], None) if start else None
    if element is None:
        return _query(selector, which)
    path = element.getroottree().getpath(element).removeprefix("/html/body/")
    rest = GenericTranslator().css_to_xpath(start[2], "/descendant::") if start[2] else ""
    return etree.XPath(f"({path}{rest}){which}")


class Page:
    def __init__(self):
        self.body = deepcopy(_markup()[0])
        self.dialog = self.body.find("main/dialog")
        self._found, self._styles = {}, Styles()

    def all(self, selector, within=None):
        return self._search(selector, within, "")

    def find(self, selector, within=None):
        found = self._search(selector, within, "[1]")
        if not found:
            raise LookupError(f"The page has no {selector}")
        return found[0]

    def text(self, selector):
        return self.find(selector).text_content()

    @property
    def has_dialog(self):
        return self.dialog.get("open") is not None

    def controls(self):
        """What a player could press."""
        controls = [control for screen in self._front_screens() for control in _CONTROLS(screen)]
        return [control for control in controls if not self.obstacle(control)]

    def obstacle(self, element):
        """Say what keeps a player from an element, if anything does."""
        if set(self._front_screens()).isdisjoint([element, *element.iterancestors()]):
            return "not on the screen in front"
        if self._styles.hide(element):
            return "hidden"
        return next((name for name, found in _OBSTACLES.items() if found(element)), None)

    def in_front(self, selector):
        """Like `all`, but only on the screens that nothing lies over."""
        return [each for screen in self._front_screens() for each in _itself_too(selector)(screen)]

    def within_reach(self, selector):
        """Give those that a selector finds and a player could get at."""
        return [each for each in self.in_front(selector) if not self.obstacle(each)]

    def reach(self, target):
        """Give an element, or the first that a selector finds, that a player could get at."""
        if isinstance(target, str):
            return self.first_in_reach(self.in_front(target), target)
        return self.first_in_reach([target], dict(target.attrib))

    def first_in_reach(self, elements, what):
        for element in elements:
            if not self.obstacle(element):
                return element
        why = self.obstacle(elements[0]) if elements else "not there"
        raise OutOfReachError(f"On {self.body.get('data-screen')}, {what} is {why}")

    def patch(self, patch, element=None):
        self._styles = Styles()
        self._patch(patch, self.body if element is None else element)

    def _patch(self, patch, element):
        for key, value in patch.items():
            if key[0] in "#.":
                self._patch(value, self._part(key, element))
            elif key == "items":
                self._items(element, value)
            elif key == "text":
                if len(element):
                    self._found.clear()
                element[:] = []
                element.text = None if value is None else _printable(value)
            elif key in {"checked", "open"}:
                _set(element, key, bool(value))
            elif key == "value":
                _set(element, key, "" if value is None else value)
            elif not key.startswith("--"):
                if key in {"class", "id"}:
                    self._found.clear()
                _set(element, key, value)

    def _front_screens(self):
        """A dialog or a veil lies over all else. Any other screens share the page."""
        if self.has_dialog:
            return [self.dialog]
        shown = _SHOWN(self.body)
        return [screen for screen in shown if "veil" in screen.classes] or shown

    def _search(self, selector, within, which):
        if within is None or within is self.body:
            return _shortcut(selector, which)(self.body)
        return _query(selector, which)(within)

    def _part(self, selector, within):
        """Searching is most of the cost of a message, and a part is seldom removed or renamed."""
        if (found := self._found.get((selector, within))) is not None:
            return found
        found = self.find(selector, within)
        between = takewhile(lambda parent: parent is not within, found.iterancestors())
        if not any(parent.get("data-template") for parent in (within, *between)):
            self._found[selector, within] = found
        return found

    def _items(self, element, items):
        del element[len(items) :]
        for index, item in enumerate(items):
            if index == len(element):
                element.append(deepcopy(_markup()[1][element.get("data-template")][0]))
            self._patch(item, element[index])


def _set(element, name, value):
    if value is None or value is False:
        element.attrib.pop(name, None)
    else:
        element.set(name, "" if value is True else _printable(value))


def _printable(value):
    """lxml refuses control characters, which a browser keeps."""
    return _NOT_XML.sub("\ufffd", str(value))
