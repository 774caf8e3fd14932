"""Random sessions under the keys that limit models, effort, tools and servers."""

import json

from recorder.cases import Json
from recorder.generate.dice import Dice, ingredients

NAMES = ("auditor", "scout", "scribe")
SETTINGS_FILES = (
    "managed/managed-settings.json",
    "managed/managed-settings.json",
    "project/.claude/settings.json",
    "project/.claude/settings.local.json",
    "home/.claude/settings.json",
)
"""Many keys count in managed settings only, so that file comes up twice as often."""


def workspace(dice: Dice) -> Json:
    settings: dict[str, Json] = {}
    for keys in dice.some("policies.settings", 1, 5):
        settings.setdefault(dice.choice(SETTINGS_FILES), {}).update(keys)
    files = {
        **ingredients("policies.files"),
        **{path: json.dumps(keys) for path, keys in settings.items()},
        **{f"project/.claude/agents/{name}.md": definition(dice, name) for name in NAMES},
    }
    env = {
        name: value
        for extra in dice.some("policies.variables", 0, 3)
        for name, value in extra.items()
    }
    args = [word for flag in dice.some("policies.flags", 0, 2) for word in flag]
    calls = [
        {"agent": name, "background": False} for name in (*NAMES, "Explore", "general-purpose")
    ]
    calls[0]["then"] = {"agent": dice.choice(NAMES), "background": False}
    return {
        "files": files,
        "args": args,
        "env": env,
        "mcp": ingredients("policies.servers"),
        "calls": calls,
    }


def definition(dice: Dice, name: str) -> str:
    kinds = [kind for kind in ("models", "efforts", "fields") if dice.chance(0.55)]
    head = "".join(f"{dice.pick(f'policies.{kind}')}\n" for kind in kinds)
    return f"---\nname: {name}\ndescription: Does one job\n{head}---\nWork as {name}.\n"
