"""What a reader can save from the built site, and the lines that install from it."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from reader import served

from cribbage.cli import main

CHAPTER = "notebooks/01-counting-a-hand"
TOC = f"format: jb-book\nroot: book/using\nchapters:\n- file: {CHAPTER}\n"


@pytest.fixture(params=["disk", "server"])
def root(request, site):
    if request.param == "disk":
        yield f"{site.as_uri()}/"
    else:
        with served(site) as address:
            yield address


def saved(page, link):
    with page.expect_download() as download:
        link.click()
    return download.value.suggested_filename, Path(download.value.path())


def lines(page):
    return [shlex.split(line) for line in page.locator(".install pre").all_inner_texts()]


@pytest.mark.parametrize("name", [f"{CHAPTER}.ipynb", "book/rules.md"])
def test_the_source_button_saves_its_file(site, root, page, name):
    source = site / "_sources" / name
    if root.startswith("http"):
        # A browser would show whatever has this label.
        label = "application/json"
        page.context.route(f"**/{name}", lambda to: to.fulfill(path=source, content_type=label))
    page.goto(f"{root}{name.partition('.')[0]}.html")
    page.get_by_label("Download this page").click()
    called, file = saved(page, page.locator(".btn-download-source-button"))
    assert (called, file.read_bytes()) == (source.name, source.read_bytes())
    assert len(page.context.pages) == 1 and page.url.endswith(".html")


def test_the_links_and_the_lines_lead_to_the_sites_own_files(root, page):
    page.goto(f"{root}book/using.html")
    wheel, package = saved(page, page.get_by_role("link", name="The package", exact=True))
    assert "cribbage/data/pegging.npz" in ZipFile(package).namelist()
    home, colab = lines(page)
    assert home == ["pip", "install", "jupyterlab", f"{root}downloads/{wheel}"]
    with urlopen(home[-1]) as response:
        assert response.read() == package.read_bytes()
    assert colab == ["%pip", "install", wheel]

    _, notebooks = saved(page, page.get_by_role("link", name="The students' notebooks"))
    chapter = ZipFile(notebooks).read(f"cribbage-notebooks/{CHAPTER}.ipynb").decode()
    assert json.loads(chapter)["cells"] and "# Your answer" in chapter
    assert "BEGIN SOLUTION" not in chapter


def test_on_a_public_host_the_line_for_colab_has_the_address(site, browser):
    root = "https://book.example/a$b/"
    with browser.new_context(service_workers="block") as context:
        # Every request is answered from the folder.
        context.route(
            "**", lambda to: to.fulfill(path=site / to.request.url[len(root) :].partition("?")[0])
        )
        page = context.new_page()
        page.goto(f"{root}book/using.html")
        (wheel,) = site.glob("downloads/*.whl")
        address = f"https://book.example/a%24b/downloads/{wheel.name}"
        assert [line[-1] for line in lines(page)] == [address, address]


def test_the_service_worker_stores_no_download(site):
    assert "downloads/" not in (site / "service-worker.js").read_text("utf-8")


def test_a_known_repository_is_linked(chromium, build_book, phone, monkeypatch):
    monkeypatch.setenv("GITHUB_REPOSITORY", "club/book")
    site = build_book({"_toc.yml": TOC})
    links = {
        "Colab": f"https://colab.research.google.com/github/club/book/blob/main/{CHAPTER}.ipynb",
        "Binder": f"https://mybinder.org/v2/gh/club/book/main?urlpath=lab/tree/{CHAPTER}.ipynb",
    }
    phone.goto((site / "book/using.html").as_uri())
    for name, href in {"The repository": "https://github.com/club/book", **links}.items():
        expect(phone.locator("article p a", has_text=name)).to_have_attribute("href", href)
    phone.set_viewport_size({"width": 320, "height": 667})
    phone.goto((site / f"{CHAPTER}.html").as_uri())
    phone.get_by_label("Run this chapter").tap()
    for name, href in links.items():
        expect(phone.get_by_role("link", name=name)).to_have_attribute("href", href)
        expect(phone.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollWidth") == 320


def test_a_handouts_site_offers_nothing_that_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_REPOSITORY", "club/book")
    assert main(["notebooks", str(tmp_path), "--student"]) == 0
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: front\n")
    (tmp_path / "front.md").write_text("# A\n\n```{downloads}\n```\n\n```{downloads} colab\n```\n")
    program = Path(sys.executable).with_name("jupyter-book")
    done = subprocess.run([program, "build", "-qW", tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    html = (tmp_path / "_build/html/front.html").read_text("utf-8")
    assert html.count("does not hold the package") == 2
    assert not any(word in html for word in (".whl", ".zip", "club/book", "mybinder"))
