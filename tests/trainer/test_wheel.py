"""The wheel works without the checkout."""

import os
import subprocess
import sys
import zipfile

from dojo.content import catalog
from dojo.content.attempts import load_sample_attempts
from dojo.content.catalog import Catalog

from .learner import read_reference


def test_the_wheel_is_one_package_that_creates_a_working_workspace(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=catalog.get_content_root(), check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["dojo"]

    def run_python(*arguments, cwd=tmp_path):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)

    root = run_python(
        "-c", "from dojo.content import catalog; print(catalog.get_content_root())"
    ).stdout.strip()
    assert root == str(site / "dojo" / "bundled")
    shipped = Catalog([site / "dojo" / "bundled"]).find_kata("two_sum")
    expected_texts = [a.text for a in load_sample_attempts(catalog.find_kata("two_sum"))]
    assert [a.text for a in load_sample_attempts(shipped)] == expected_texts != []
    assert (site / "dojo" / "workspace" / "legacy_templates.txt").exists()
    assert "kata init" in run_python("-m", "dojo", "test").stderr
    assert run_python("-m", "dojo", "init", "mine").returncode == 0
    assert (tmp_path / "mine" / "NOTES.md").stat().st_size > 0
    (tmp_path / "mine/katas/dijkstra.py").write_text(read_reference("dijkstra"), encoding="utf-8")
    assert (
        "1 solved, 0 failing"
        in run_python("-m", "dojo", "test", cwd=tmp_path / "mine/katas").stdout
    )
    (tmp_path / "mine/pair.py").write_text("assert two_sum([3, 3], 6) == [0, 1]")
    arguments = ["-m", "dojo", "check-tests", "two_sum", "--file", "pair.py"]
    assert "your tests catch 2 of" in run_python(*arguments, cwd=tmp_path / "mine").stdout
