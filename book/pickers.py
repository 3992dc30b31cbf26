"""The Sphinx extension that makes the widgets work on the published pages, and fills in the card.

`cribbage/widgets/_base.py` says how to add a widget, and how to put one on a page.
"""

import json
import os
from pathlib import Path
from typing import Any

import pandas as pd
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import cribbage as cb
from cribbage import widgets
from cribbage.widgets import pages


class WidgetDirective(SphinxDirective):
    """Show the widget named, with any keyword arguments given as JSON in the body."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        arguments = json.loads("\n".join(self.content) or "{}")
        widget = getattr(widgets, self.arguments[0])(**arguments)
        return [nodes.raw("", widget._repr_mimebundle_()[0]["text/html"], format="html")]


def crib_table(*, dealer: bool) -> str:
    """A skilled opponent's crib table, each cell holding its value for the style sheet to shade."""
    frame = cb.crib_table(dealer=dealer, opponent="skilled").rename(index={"T": "10"})
    head = "".join(f'<th scope="col">{rank}</th>' for rank in frame.index)
    body = "".join(
        f'<tr><th scope="row">{rank}</th>'
        + "".join(f'<td style="--points:{value:.1f}">{value:.1f}</td>' for value in row)
        + "</tr>"
        for rank, row in frame.iterrows()
    )
    return (
        f'<table class="crib"><thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table>'
    )


def rule_chart(chart: pd.DataFrame, card: str) -> str:
    shown = pd.DataFrame({"You hold": chart["holding"], card.title(): chart[card]})
    return cb.table(shown)._repr_html_()


def positional_holes() -> str:
    holes = cb.positional_holes()
    shown = pd.DataFrame({"Hole": holes["hole"], "Gain": holes["gain"].map("{:.1%}".format)})
    return cb.table(shown.rename_axis("Street"))._repr_html_()


class CardTableDirective(SphinxDirective):
    """Show one of the printable card's tables, as the package has it when the book is built."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        html = {
            "your-crib": lambda: crib_table(dealer=True),
            "their-crib": lambda: crib_table(dealer=False),
            "leads": lambda: rule_chart(cb.solver.lead_chart(), "lead"),
            "replies": lambda: rule_chart(cb.solver.reply_chart(), "reply"),
            "holes": positional_holes,
        }[self.arguments[0]]()
        return [nodes.raw("", f'<div class="card-table">{html}</div>', format="html")]


def drop_rerun_notes(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """A notebook stores one beside each widget, for JupyterLab alone."""
    for node in list(doctree.findall(nodes.raw)):
        if 'class="cb-rerun"' in node.astext():
            node.parent.remove(node)


def drop_markers(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """A solution's markers are for nbgrader, and mean nothing to a reader."""
    for code in doctree.findall(nodes.literal_block):
        if "### BEGIN SOLUTION" in code.rawsource:
            text = code.rawsource.replace("### BEGIN SOLUTION", "\n# A solution")
            code.rawsource = text.replace("\n### END SOLUTION", "")
            code[:] = [nodes.Text(code.rawsource)]


def add_assets(app: Sphinx, page: str, _template: str, context: dict[str, Any], _: object) -> None:
    """Give a page the files for its widgets, if it has any."""
    # myst-nb would embed the state of the kernel's widgets, scripts and all, and nothing reads it.
    notebook = getattr(app.env, "nb_metadata", {}).get(page, {})
    notebook.get("js_files", {}).pop("ipywidgets_state", None)

    body = context.get("body", "")
    if '<div class="card-table">' in body:
        app.add_css_file("card.css")
    if files := pages.files(body):
        for name, text in files.items():
            path = Path(app.outdir, "_static", "widgets", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        app.add_css_file("widgets/widgets.css")
        app.add_js_file("widgets/widgets.js", loading_method="defer")
        context["body"] = pages.published(body)


def setup(app: Sphinx) -> dict[str, bool]:
    # The notebooks' kernels inherit this, so a wrong figure in the prose stops the build.
    os.environ["CRIBBAGE_AUTHOR"] = "1"
    app.add_directive("widget", WidgetDirective)
    app.add_directive("card-table", CardTableDirective)
    app.connect("doctree-resolved", drop_rerun_notes)
    app.connect("doctree-resolved", drop_markers)
    # Ahead of myst-nb's own handler, which has the default priority of 500.
    app.connect("html-page-context", add_assets, priority=400)
    return {"parallel_read_safe": True}
