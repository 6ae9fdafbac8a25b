import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_image_is_given_every_package_of_the_wheel():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    allowed = (ROOT / ".dockerignore").read_text().splitlines()
    assert {f"!{name}" for name in build["targets"]["wheel"]["packages"]} <= set(allowed)
