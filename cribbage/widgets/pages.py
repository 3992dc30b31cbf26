"""How a site with no kernel, such as the published book, serves the widgets."""

import json
from functools import cache
from zlib import crc32

from cribbage.widgets._base import UNRUN
from cribbage.widgets._exports import TABLES, exported, source


@cache
def _files() -> dict[str, str]:
    tables = {name: json.dumps(exported(name)) for name in TABLES}
    release = crc32("".join(tables.values()).encode())
    # These are scripts, and not modules or JSON, which a page opened from disk refuses.
    return {
        "widgets.css": source("bundle/widgets.css"),
        "widgets.js": f"{source('bundle/widgets.js')}cribbage.publish({release});\n",
        **{
            f"tables/{name}.js": f"document.currentScript.table = [{release}, {text}];\n"
            for name, text in tables.items()
        },
    }


def files(html: str) -> dict[str, str]:
    """By name, the files that any widgets in some HTML need.

    The page links `widgets.css` and `widgets.js`, which fetches the others from beside itself.
    """
    return _files() if "<div data-cribbage-widget=" in html else {}


def published(html: str) -> str:
    """The HTML, with each widget saying what a reader of a site should see until it is drawn."""
    return html.replace(UNRUN, "Loading… If this stays, check your connection and reload the page.")
