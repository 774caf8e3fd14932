"""Steers a random workspace clear of what the recorder cannot observe."""

import json

from recorder.cases import Json
from recorder.generate.dice import Dice

MANAGED_SETTINGS = "managed/managed-settings.json"
ADDED_FOLDERS = ("{root}/extra", "{root}/more", "{root}/project/lib")
COMMENT = "// ours\n"
"""Spoils a settings file, which a terminal session stops to ask about."""
RACING_VARIABLE = "CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS"
"""Set in a project's settings, it takes effect in some runs of one workspace and not in others."""


def restrict(dice: Dice, case: Json) -> None:
    if case["interactive"]:
        for_terminal(dice, case)
    else:
        for call in case["calls"]:
            if "then" not in call and dice.chance(0.1):
                call["loop"] = 3
    files = case["files"]
    # Plan mode would otherwise borrow `auto`, in which no launch can be seen.
    managed = json.loads(files.get(MANAGED_SETTINGS, "{}"))
    files[MANAGED_SETTINGS] = json.dumps(managed | {"useAutoModeDuringPlan": False})
    # Rules arrive in the order in which the file system lists them, so a folder keeps one.
    if "project/.claude/rules/sql.md" in files:
        files.pop("project/.claude/rules/deep/api.md", None)


def for_terminal(dice: Dice, case: Json) -> None:
    """Nobody answers questions there, and the first request does not wait for MCP servers."""
    case.pop("trusted", None)
    case.pop("mcp", None)
    for path, text in case["files"].items():
        case["files"][path] = text.removeprefix(COMMENT)
    # An agent that waits there for a child in the background is moved to the background itself.
    for call in case["calls"]:
        if "then" in call:
            keep_in_background(call)
    asking = ("--dangerously-skip-permissions", "--allow-dangerously-skip-permissions")
    # Safe mode turns off the hooks that alone name an agent on a terminal.
    case["args"] = [arg for arg in case["args"] if arg not in (*asking, "--safe-mode")]
    case["args"] = [arg for arg in case["args"] if arg != "--add-dir" and arg not in ADDED_FOLDERS]
    case["args"] += ["--permission-mode", dice.pick("session.terminal_modes")]


def keep_in_background(call: Json) -> None:
    call.pop("background", None)
    if "then" in call:
        keep_in_background(call["then"])
