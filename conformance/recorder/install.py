"""Installs a version of Claude Code from npm, into the project's ignored `.tools` folder."""

import re
import subprocess
from pathlib import Path

from recorder.cases import RecorderError

CONFORMANCE = Path(__file__).resolve().parent.parent
PROJECT = CONFORMANCE.parent
TOOLS = PROJECT / ".tools"
VERSION_FILE = CONFORMANCE / "cases" / "VERSION"
PACKAGE = "@anthropic-ai/claude-code"


def recorded_version() -> str:
    """The version that the cases were recorded with."""
    return VERSION_FILE.read_text().strip()


def claude_code(version: str) -> Path:
    """The program of that version, which is fetched unless it is there already."""
    if not re.fullmatch(r"\d+\.\d+\.\d+", version):
        raise RecorderError(f"{version!r} is not a version such as {recorded_version()}")
    folder = TOOLS / "claude-code" / version
    pattern = f"node_modules/{PACKAGE}-linux-*/claude"
    if not any(folder.glob(pattern)):
        npm = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder)]
        subprocess.run([*npm, f"{PACKAGE}@{version}"], check=False)
    binary = min(folder.glob(pattern), default=None)
    if binary is None:
        raise RecorderError(f"npm did not install {PACKAGE}@{version} for Linux")
    return binary
