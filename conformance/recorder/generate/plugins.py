"""Adds a plugin to a random workspace, by `--plugin-dir` or as an installed one."""

import json

from recorder.cases import Json
from recorder.generate import agent
from recorder.generate.dice import Dice

FOLDER = "plugins/pack"
STATE = "home/.claude/plugins"


def add(dice: Dice, case: Json, names: list[str]) -> list[str]:
    """Returns the names by which its agents are likely to be called."""
    paths = {name: f"agents/{dice.choice(['', '', 'team/'])}{name}.md" for name in names}
    for name, path in paths.items():
        case["files"][f"{FOLDER}/{path}"] = agent.plain_file(dice, name, FOLDER)
    manifest: Json = {"name": "pack"}
    if dice.chance(0.15):
        manifest["agents"] = [f"./{path}" for path in dice.sample(list(paths.values()), 2)]
    if dice.chance(0.85):
        case["files"][f"{FOLDER}/.claude-plugin/plugin.json"] = json.dumps(manifest)
    if dice.chance(0.7):
        case["args"] += ["--plugin-dir", f"{{root}}/{FOLDER}"]
    else:
        install(dice, case["files"])
    return [path.replace("agents/", "pack:").replace("/", ":")[:-3] for path in paths.values()]


def install(dice: Dice, files: dict[str, str]) -> None:
    entry = {"scope": "user", "installPath": f"{{root}}/{FOLDER}", "version": "1.0.0"}
    market = {
        "source": {"source": "directory", "path": "{root}/plugins"},
        "installLocation": "{root}/plugins",
        "lastUpdated": "2026-01-01T00:00:00.000Z",
    }
    listing = [{"name": "pack", "source": "./pack"}]
    state = {
        f"{STATE}/installed_plugins.json": {"version": 2, "plugins": {"pack@stall": [entry]}},
        f"{STATE}/known_marketplaces.json": {"stall": market},
        "plugins/.claude-plugin/marketplace.json": {
            "name": "stall",
            "owner": {"name": "stall"},
            "plugins": listing,
        },
    }
    files.update({path: json.dumps(value) for path, value in state.items()})
    for path in dice.some("session.settings_files", 1, 3):
        if not files.get(path, "").startswith("//"):
            enabled = {"enabledPlugins": {"pack@stall": dice.chance(0.85)}}
            files[path] = json.dumps(json.loads(files.get(path, "{}")) | enabled)
