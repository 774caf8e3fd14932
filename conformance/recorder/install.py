"""Installs releases of Claude Code from npm, into the project's ignored `.tools` folder."""

import json
import platform
import re
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from recorder.cases import RecorderError

CONFORMANCE = Path(__file__).resolve().parent.parent
PROJECT = CONFORMANCE.parent
INSTALLED = PROJECT / ".tools" / "claude-code"
RELEASE_FOLDER = PROJECT / "crates/core/src/engine/release"
"""Where the core keeps what it knows of each release."""
VERSION_FILE = RELEASE_FOLDER / "latest.txt"
PACKAGE = "@anthropic-ai/claude-code"
PROGRAM_PACKAGE = f"{PACKAGE}-linux-{'arm64' if platform.machine() == 'aarch64' else 'x64'}"
VERSION = re.compile(r"\d+\.\d+\.\d+")

_installing = threading.Lock()


def recorded_version() -> str:
    """The latest release that the cases were recorded on. Their `expected` is that release's."""
    return VERSION_FILE.read_text().strip()


def order(release: str) -> tuple[int, ...]:
    """The key that sorts releases, oldest first."""
    if not VERSION.fullmatch(release):
        raise RecorderError(f"{release!r} is not a release such as {recorded_version()}")
    return tuple(int(number) for number in release.split("."))


def published() -> dict[str, str]:
    """The date of each release on npm, oldest first."""
    asking = ["npm", "view", PACKAGE, "versions", "time", "--json"]
    done = subprocess.run(asking, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RecorderError(f"npm could not list the releases of {PACKAGE}: {done.stderr}")
    listed = json.loads(done.stdout)
    releases = sorted(filter(VERSION.fullmatch, listed["versions"]), key=order)
    return {release: listed["time"][release][:10] for release in releases}


def folder(release: str) -> Path:
    order(release)
    return INSTALLED / release


def program(release: str) -> Path:
    return folder(release) / "node_modules" / PROGRAM_PACKAGE / "claude"


def is_installed(release: str) -> bool:
    return program(release).exists()


def claude_code(release: str) -> Path:
    """The program of that release, which is fetched unless it is there already."""
    with _installing:
        if not is_installed(release):
            fetch(release)
    if not is_installed(release):
        raise RecorderError(f"npm did not install {PROGRAM_PACKAGE}@{release}")
    return program(release)


def fetch(release: str) -> None:
    """A release is 200 to 400 MB, so npm keeps no copy, and a broken fetch leaves nothing."""
    INSTALLED.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=INSTALLED) as scratch:
        prefix, cache = Path(scratch, "prefix"), Path(scratch, "cache")
        npm = [
            "npm",
            "install",
            "--silent",
            "--ignore-scripts",
            "--no-audit",
            "--cache",
            str(cache),
        ]
        wanted = ["--prefix", str(prefix), f"{PROGRAM_PACKAGE}@{release}"]
        if subprocess.run([*npm, *wanted], check=False).returncode == 0:
            remove(release)
            prefix.rename(folder(release))


def remove(release: str) -> None:
    shutil.rmtree(folder(release), ignore_errors=True)
