"""The build backend through which pre-commit installs the hook: an empty wheel that needs the released one.

It names that by its address in the project's own release, and never by a name that someone else could take in a
registry. While Cargo.toml has no `repository` it needs nothing, and the hook runs the `whichagent` that the user gives
in `additional_dependencies` or has on PATH.
"""

from __future__ import annotations

from pathlib import Path

import project
import wheels
from platforms import PLATFORMS, Platform


def _requirement(platform: Platform) -> str:
    wheel = wheels.file_name(project.NAME, platform.wheel_tag)
    address = f"{project.REPOSITORY}/releases/download/v{project.VERSION}/{wheel}"
    marker = f'sys_platform == "{platform.os}" and platform_machine == "{platform.machine}"'
    return f"Requires-Dist: {project.NAME} @ {address} ; {marker}"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    requirements = [_requirement(platform) for platform in PLATFORMS if project.REPOSITORY]
    return wheels.write(Path(wheel_directory), f"{project.NAME}_hook", "any", requirements, {})
