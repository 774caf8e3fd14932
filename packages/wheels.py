"""Python wheels. The binary is one of a wheel's scripts, so no Python starts when it is run."""

from __future__ import annotations

import base64
import hashlib
import re
from pathlib import Path

import project
from archives import Executable, under, write_zip
from platforms import Platform


def python_version(version: str = project.VERSION) -> str:
    """Cargo's `1.2.0-rc.1` is Python's `1.2.0rc1`."""
    stages = {"dev": ".dev", "alpha": "a", "beta": "b", "rc": "rc"}
    found = re.fullmatch(rf"([\d.]+)(?:-({'|'.join(stages)})(?:\.(\d+))?)?", version)
    if not found:
        raise SystemExit(f"error: a wheel cannot have the version {version}. Write one such as 1.2.0 or 1.2.0-rc.1.")
    release, stage, number = found.groups()
    return f"{release}{stages[stage]}{number or 0}" if stage else release


def file_name(name: str, tag: str) -> str:
    return f"{name}-{python_version()}-py3-none-{tag}.whl"


def _record(path: str, contents: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(contents)}"


def _lines(*lines: str) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def write(folder: Path, name: str, tag: str, fields: list[str], scripts: dict[str, bytes]) -> str:
    """Writes a wheel with these further fields of metadata, and returns its file's name."""
    stem = f"{name}-{python_version()}"
    metadata = _lines(
        "Metadata-Version: 2.4",
        f"Name: {name}",
        f"Version: {python_version()}",
        f"Summary: {project.DESCRIPTION}",
        f"License-Expression: {project.LICENSE}",
        *(f"License-File: {file}" for file in project.licences()),
        *fields,
        "Description-Content-Type: text/markdown",
        "",
    )
    tags = (f"Tag: py3-none-{one}" for one in tag.split("."))
    about = {
        "METADATA": metadata + project.readme(),
        "WHEEL": _lines("Wheel-Version: 1.0", f"Generator: {project.NAME}", "Root-Is-Purelib: false", *tags),
        **under("licenses", project.licences()),
    }
    files = {**under(f"{stem}.data/scripts", scripts), **under(f"{stem}.dist-info", about)}
    record = f"{stem}.dist-info/RECORD"
    files[record] = _lines(*(_record(path, contents) for path, contents in files.items()), f"{record},,")
    write_zip(folder / file_name(name, tag), files)
    return file_name(name, tag)


def write_binary(folder: Path, platform: Platform, binary: Executable) -> None:
    addresses = {"Homepage": project.HOMEPAGE, "Repository": project.REPOSITORY}
    fields = [f"Project-URL: {label}, {address}" for label, address in addresses.items() if address]
    write(folder, project.NAME, platform.wheel_tag, fields, {platform.executable: binary})
