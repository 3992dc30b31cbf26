"""What a reader meets in JupyterLab on opening a notebook, before running any of it."""

from shutil import copytree, rmtree

import nbformat
import pytest
from playwright.sync_api import expect

from cribbage.cli import main

CONTEXT = "jupyterapp.shell.currentWidget.context"


def test_a_reopened_widget_says_to_run_its_cell(lab):
    page = lab(
        "import cribbage as cb\ncb.widgets.HandPicker()",
        "display(cb.widgets.Play(cb.players.Hoyle()))",
    )
    notes = page.get_by_text("To bring this back, run its cell").filter(visible=True)
    expect(page.locator(".cb-widget")).to_have_count(2)
    expect(notes).to_have_count(0)

    page.evaluate(f"{CONTEXT}.save()")
    page.evaluate(f"{CONTEXT}.sessionContext.restartKernel()")
    page.reload()
    errors = page.get_by_text("model not found")
    expect(errors).to_have_count(2)
    expect(errors.filter(visible=True)).to_have_count(0)
    expect(notes).to_have_count(2)
    expect(notes.first).not_to_contain_text("resume")
    expect(notes.last).to_contain_text("cb.widgets.Play.resume(")

    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.locator(".cb-widget")).to_have_count(2)
    expect(notes).to_have_count(0)


@pytest.mark.parametrize("started_in", ["", "notebooks"])
def test_a_handout_says_to_run_its_widget_and_links_to_the_manual(
    lab_server, page, tmp_path, started_in
):
    folder, address, token = lab_server
    assert main(["notebooks", str(tmp_path), "--student"]) == 0
    path, root = tmp_path / "notebooks/01-counting-a-hand.ipynb", tmp_path / started_in
    notebook = nbformat.read(path, 4)
    # JupyterLab draws only the cells that are in view.
    wanted = ("../book/rules.md", "cb.widgets.")
    notebook.cells = [cell for cell in notebook.cells if any(w in cell.source for w in wanted)]
    nbformat.write(notebook, path)
    rmtree(folder / "book", ignore_errors=True)
    copytree(root, folder, dirs_exist_ok=True)
    page.set_viewport_size({"width": 1300, "height": 2000})
    name = path.relative_to(root)
    page.goto(f"{address}/lab/workspaces/in-{started_in}/tree/{name}?token={token}")
    expect(page.get_by_text("once its cell has been run").first).to_be_visible()
    expect(page.get_by_text("To bring this back").filter(visible=True)).to_have_count(0)

    page.locator(".jp-RenderedMarkdown a[href*='rules.md']").first.click()
    title = (tmp_path / "book/rules.md").read_text("utf-8").splitlines()[0].lstrip("# ")
    expect(page.locator(".jp-MarkdownViewer h1")).to_contain_text(title)
