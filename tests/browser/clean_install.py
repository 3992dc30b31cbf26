"""From the built site alone to a running chapter, in a new environment.

This needs a package index, so it runs only when named: `pytest tests/browser/clean_install.py`.
uv finds or fetches Colab's Python, unless COLAB_PYTHON names one. CHAPTERS is a pattern of files.
"""

import os
import shlex
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import pytest
from reader import served

# From pip-freeze.txt in github.com/googlecolab/backend-info, at 003ff57.
COLAB = """
anywidget==0.9.21 charset-normalizer==3.4.9 ipykernel==6.17.1 ipython==7.34.0 ipywidgets==7.7.1
jinja2==3.1.6 joblib==1.6.0 jupyter-client==7.4.9 matplotlib==3.10.0 nbclient==0.10.4 numba==0.61.2
numpy==2.1.3 pandas==2.2.3 pip scipy==1.16.3 tqdm==4.67.3 traitlets==5.7.1
"""
RUN = """
import sys, nbclient, nbformat
notebook = nbformat.read(sys.argv[1], 4)
nbformat.write(nbclient.execute(notebook, timeout=600), sys.argv[1])
"""


@pytest.fixture(scope="module")
def small_site(chromium, build_book):
    return build_book({"_toc.yml": "format: jb-book\nroot: book/using\n"})


@pytest.mark.parametrize("place", ["home", "colab"])
def test_a_reader_gets_from_the_site_to_the_end_of_a_chapter(small_site, page, tmp_path, place):
    python = tmp_path / "env" / "bin" / "python"
    ours = ("PYTHONPATH", "VIRTUAL_ENV", "CRIBBAGE_AUTHOR")
    env = {name: value for name, value in os.environ.items() if name not in ours}
    env |= {name: str(tmp_path / name) for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR")}

    def run(*words, status=0):
        done = subprocess.run(words, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == status, done.stderr[-3000:]
        return done

    def uv_pip(*words):
        return run(sys.executable, "-m", "uv", "pip", *words, "--python", python).stdout

    version = os.environ.get("COLAB_PYTHON", "3.13") if place == "colab" else sys.executable
    run(sys.executable, "-m", "uv", "venv", "--python", version, "env")
    with served(small_site) as root:
        page.goto(f"{root}book/using.html")
        for name in ("The students' notebooks", "The package"):
            with page.expect_download() as download:
                page.get_by_role("link", name=name, exact=True).click()
            download.value.save_as(tmp_path / download.value.suggested_filename)
        ZipFile(tmp_path / "cribbage-notebooks.zip").extractall(tmp_path)
        chapters = sorted(tmp_path.glob(f"*/notebooks/{os.environ.get('CHAPTERS', '04-*')}"))
        assert chapters
        _, *line = shlex.split(page.locator(f"pre[data-for={place}]").inner_text())
        if place == "home":
            uv_pip(*line)
        else:
            uv_pip("install", *COLAB.split())
            assert "Using the package" in run(python, "-c", RUN, chapters[0], status=1).stderr
            before = set(uv_pip("freeze").splitlines())
            run(python, "-m", "pip", *line)
            # A change to any other package would make Colab ask for a restart.
            (added,) = set(uv_pip("freeze").splitlines()) ^ before
            assert added.startswith("cribbage-book")

    for chapter in chapters:
        run(python, "-c", RUN, chapter)
        cells = [cell for cell in nbformat.read(chapter, 4).cells if cell.cell_type == "code"]
        assert all(cell.execution_count for cell in cells)
        assert any("Not answered yet" in str(cell.outputs) for cell in cells)
