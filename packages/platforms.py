"""The platforms that have packages, and what each ecosystem calls them."""

from __future__ import annotations

import platform
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Platform:
    # As Node.js, Python's `sys.platform` and VS Code name it.
    os: str
    # As Node.js and VS Code name it.
    cpu: str
    # As Python's `platform.machine()` names it.
    machine: str
    rust_target: str
    wheel_tag: str

    @property
    def name(self) -> str:
        return f"{self.os}-{self.cpu}"

    @property
    def executable(self) -> str:
        return "whichagent.exe" if self.os == "win32" else "whichagent"


def _static_linux(machine: str) -> str:
    return f"manylinux2014_{machine}.manylinux_2_17_{machine}.musllinux_1_1_{machine}"


PLATFORMS = [
    Platform("linux", "x64", "x86_64", "x86_64-unknown-linux-musl", _static_linux("x86_64")),
    Platform("linux", "arm64", "aarch64", "aarch64-unknown-linux-musl", _static_linux("aarch64")),
    Platform("darwin", "x64", "x86_64", "x86_64-apple-darwin", "macosx_13_0_x86_64"),
    Platform("darwin", "arm64", "arm64", "aarch64-apple-darwin", "macosx_13_0_arm64"),
    Platform("win32", "x64", "AMD64", "x86_64-pc-windows-gnullvm", "win_amd64"),
    Platform("win32", "arm64", "ARM64", "aarch64-pc-windows-gnullvm", "win_arm64"),
]


def this_machine() -> Platform:
    here = (sys.platform, platform.machine())
    for known in PLATFORMS:
        if (known.os, known.machine) == here:
            return known
    raise SystemExit(f"error: there are no packages for {' on '.join(here)}. Use `cargo install --path crates/cli`.")
