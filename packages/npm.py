"""The npm package, which only starts a binary, and the package with the binary for each platform."""

from __future__ import annotations

import json
from pathlib import Path

import project
from archives import Executable, under, write_tar
from platforms import PLATFORMS, Platform


def package_for(platform: Platform) -> str:
    """launcher.js looks for this name."""
    return f"@{project.NAME}/cli-{platform.name}"


def file_name(package: str) -> str:
    """What `npm pack` would call it."""
    return f"{package.lstrip('@').replace('/', '-')}-{project.VERSION}.tgz"


def _write(folder: Path, package: str, keys: dict[str, object], files: dict[str, bytes]) -> None:
    manifest = {"name": package, "version": project.VERSION, "license": project.LICENSE, **keys}
    if project.REPOSITORY:
        manifest["repository"] = {"type": "git", "url": f"git+{project.REPOSITORY}.git"}
    if project.HOMEPAGE:
        manifest["homepage"] = project.HOMEPAGE
    files = {"package.json": json.dumps(manifest, indent=2).encode(), **files, **project.licences()}
    write_tar(folder / file_name(package), under("package", files))


def write_launcher(folder: Path) -> None:
    keys: dict[str, object] = {
        "description": project.DESCRIPTION,
        "keywords": ["claude-code", "subagents", "linter", "language-server"],
        "type": "module",
        "bin": {project.NAME: "launcher.js"},
        "engines": {"node": ">=18"},
        "optionalDependencies": {package_for(platform): project.VERSION for platform in PLATFORMS},
    }
    launcher = Executable((project.ROOT / "packages/launcher.js").read_bytes())
    _write(folder, project.NAME, keys, {"launcher.js": launcher, "README.md": project.readme()})


def write_binary(folder: Path, platform: Platform, binary: Executable) -> None:
    keys: dict[str, object] = {
        "description": f"The binary of {project.NAME} for {platform.name}",
        "os": [platform.os],
        "cpu": [platform.cpu],
        # Yarn would otherwise keep the package in a zip, from which nothing can be run.
        "preferUnplugged": True,
    }
    _write(folder, package_for(platform), keys, {platform.executable: binary})
