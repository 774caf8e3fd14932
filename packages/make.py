"""Builds the command, and writes its packages to target/dist/. Run it as scripts/package."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import archives
import npm
import project
import wheels
from archives import Executable
from platforms import PLATFORMS, Platform, this_machine

DIST = project.ROOT / "target/dist"
BY_NAME = {platform.name: platform for platform in PLATFORMS}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/package", description="Writes the packages to target/dist/.")
    parser.add_argument(
        "targets",
        nargs="*",
        metavar="TARGET",
        help=f"`all`, or any of {', '.join(BY_NAME)}, which zig links; with none, a plain build for this machine",
    )
    parser.add_argument("--profile", default="release", help="Cargo's profile; the default is release")
    parser.add_argument("--page", type=Path, help="a whichagent.html that is built already")
    arguments = parser.parse_args()
    for unknown in set(arguments.targets) - {"all", *BY_NAME}:
        parser.error(f"{unknown} is no target. Choose `all`, or among {', '.join(BY_NAME)}.")
    if arguments.page and not arguments.page.is_file():
        parser.error(f"there is no file {arguments.page}")
    return arguments


def build_page() -> Path:
    """Links that are shared from the page lead to the project's site, if it has one."""
    environment = {"WHICHAGENT_BASE_URL": project.HOMEPAGE, **os.environ}
    subprocess.run(["bash", "scripts/build"], cwd=project.ROOT, env=environment, check=True)
    return project.ROOT / "dist/whichagent.html"


def build_binary(command: list[str], profile: str, page: Path) -> Path:
    flags = ["--locked", "--package", project.NAME, "--profile", profile, "--message-format=json-render-diagnostics"]
    environment = {**os.environ, "WHICHAGENT_PAGE": str(page.resolve())}
    messages = subprocess.check_output(["cargo", *command, *flags], cwd=project.ROOT, env=environment)
    artifacts = (json.loads(line).get("executable") for line in messages.splitlines())
    return Path(next(filter(None, artifacts)))


def build_for_this_machine(profile: str, page: Path) -> tuple[Platform, Path]:
    platform = this_machine()
    if platform.os == "linux":
        # This binary needs this machine's C library, so its wheel must not promise to run on every Linux.
        platform = replace(platform, wheel_tag=f"linux_{platform.machine}")
    return platform, build_binary(["build"], profile, page)


def build_for(platform: Platform, profile: str, page: Path) -> tuple[Platform, Path]:
    # If this fails, the standard library may have come another way, and else Cargo says that it is missing.
    if shutil.which("rustup"):
        subprocess.run(["rustup", "--quiet", "target", "add", platform.rust_target], check=False)
    return platform, build_binary(["zigbuild", "--target", platform.rust_target], profile, page)


def write_extension(platform: Platform, binary: Path) -> None:
    extension = DIST / f"{project.NAME}-{project.VERSION}-{platform.name}.vsix"
    subprocess.run(["node", project.ROOT / "editors/vscode/package.js", binary, platform.name, extension], check=True)


def write_packages(binaries: list[tuple[Platform, Path]]) -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir(parents=True)
    npm.write_launcher(DIST)
    for platform, path in binaries:
        binary = Executable(path.read_bytes())
        npm.write_binary(DIST, platform, binary)
        wheels.write_binary(DIST, platform, binary)
        archives.write_plain(DIST, platform, binary)
        write_extension(platform, path)
    archives.write_checksums(DIST)


def main() -> None:
    arguments = parse_arguments()
    chosen = [platform for platform in PLATFORMS if {"all", platform.name} & set(arguments.targets)]
    page = arguments.page or build_page()
    binaries = [build_for(platform, arguments.profile, page) for platform in chosen]
    write_packages(binaries or [build_for_this_machine(arguments.profile, page)])
    for path in sorted(DIST.iterdir()):
        print(f"{path.stat().st_size / 1e6:6.1f} MB  {path.relative_to(project.ROOT)}")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: `{' '.join(map(str, error.cmd))}` failed")
