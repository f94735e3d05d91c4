"""The docs are true: their links work, and the architecture page runs and names every part of `cogs`."""

import gzip
import re
from pathlib import Path

import pytest

from tests.db.make_release_sample import RELEASES

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?ms)^```python\n(.*?)^```", PAGE)


@pytest.fixture
def beside_an_export(tmp_path, monkeypatch):
    (tmp_path / "soloist-mars-7.json").write_bytes(gzip.decompress((RELEASES / "1.0-mars.json.gz").read_bytes()))
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("beside_an_export")
def test_the_examples_run(capsys):
    rule, whole_game, report = ({} for _ in EXAMPLES)
    for example, names in zip(EXAMPLES, (rule, whole_game, report), strict=True):
        exec(example, names)
    assert next(rule["place_ocean"](None, [3, 4])).options == ["3", "4"]
    assert re.fullmatch(r"\d+ to \d+.*\n", capsys.readouterr().out)
    assert report["position"].last_press() is not None
    assert report["replayed"].prompt is None


def test_every_part_of_cogs_is_named():
    modules = [path.relative_to(ROOT / "cogs").with_suffix("") for path in (ROOT / "cogs").rglob("[a-z]*.py")]
    named = set(re.findall(r"`([\w/]+)`", PAGE))
    assert [one for one in modules if not {one.as_posix(), f"{one.parts[0]}/"} & named] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
