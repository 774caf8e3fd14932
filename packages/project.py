"""What every package says about the project. Cargo.toml is the one place for it."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def from_cargo(key: str, manifest: str = "Cargo.toml", table: str = "[workspace.package]") -> str:
    """A text that a manifest sets. pre-commit may run this in a Python that has no tomllib."""
    _, _, keys = (ROOT / manifest).read_text(encoding="utf-8").partition(table)
    found = re.search(rf'^{key} = "(.*)"', keys, re.MULTILINE)
    if not found:
        raise SystemExit(f"error: {manifest} does not set `{key}`")
    return found[1]


NAME = "whichagent"
VERSION = from_cargo("version")
DESCRIPTION = from_cargo("description", "crates/cli/Cargo.toml", "[package]")
LICENSE = from_cargo("license")
# Either is empty where there is none.
REPOSITORY = from_cargo("repository").rstrip("/")
HOMEPAGE = from_cargo("homepage")


def readme() -> bytes:
    """The page that a registry shows."""
    return (ROOT / "packages/about.md").read_bytes()


def licences() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(ROOT.glob("LICENSE-*"))}
