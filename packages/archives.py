"""Writes tar and zip files. The same files always give the same bytes."""

from __future__ import annotations

import gzip
import hashlib
import io
import stat
import tarfile
import zipfile
from datetime import datetime, timezone
from pathlib import Path

import project
from platforms import Platform

CHECKSUMS = "SHA256SUMS"
# A zip cannot hold a time before 1980.
_TIME = (2000, 1, 1, 0, 0, 0)


class Executable(bytes):
    """The contents of a file that may be run."""


def _mode(contents: bytes) -> int:
    return 0o755 if isinstance(contents, Executable) else 0o644


def under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def write_tar(path: Path, files: dict[str, bytes]) -> None:
    with gzip.GzipFile(path, "wb", compresslevel=6, mtime=0) as packed, tarfile.open(fileobj=packed, mode="w") as tar:
        for name, contents in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode = len(contents), _mode(contents)
            entry.mtime = int(datetime(*_TIME, tzinfo=timezone.utc).timestamp())
            tar.addfile(entry, io.BytesIO(contents))


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, contents in files.items():
            entry = zipfile.ZipInfo(name, _TIME)
            entry.external_attr = (stat.S_IFREG | _mode(contents)) << 16
            archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)


def plain_name(platform: Platform) -> str:
    """scripts/action asks a release for this name."""
    return f"{project.NAME}-{project.VERSION}-{platform.name}.{'zip' if platform.os == 'win32' else 'tar.gz'}"


def write_plain(folder: Path, platform: Platform, binary: Executable) -> None:
    files = {platform.executable: binary, "README.md": project.readme(), **project.licences()}
    path = folder / plain_name(platform)
    (write_zip if path.suffix == ".zip" else write_tar)(path, files)


def write_checksums(folder: Path) -> None:
    """For every file in the folder, in the form that `sha256sum --check` reads."""
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in sorted(folder.iterdir())]
    (folder / CHECKSUMS).write_bytes("".join(lines).encode())
