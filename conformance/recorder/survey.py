"""The survey: cases that show a release's models, tools, built-in agents, fields and skills.

Each case gives facts in the shape of the core's data file. The case `short` is the short set,
which is recorded on every release.
"""

import json
import tomllib
from collections.abc import Iterable
from pathlib import Path

from recorder.cases import Json

FILE_NAME = "survey.jsonl"
SHORT = "short"
TERMINAL = "terminal"
LISTED = "listed"
SAMPLE_IDS = {
    "unknown": "claude-opus-9",
    "claude-3-7": "claude-3-7-sonnet-20250219",
    "claude-3-5": "claude-3-5-haiku-20241022",
    "claude-3": "claude-3-opus-20240229",
}
"""The id to try, for those of the data file's models that stand for many."""

ALIASES = ("opus", "sonnet", "haiku", "fable", "best", "opusplan")
FAMILIES = ALIASES[:4]
HIGH_LEVELS = ("xhigh", "max")
TASK_LIST = ("TaskCreate", "TaskGet", "TaskList", "TaskUpdate")
HEADLESS_BUILT_INS = ("general-purpose", "claude", "Explore", "Plan", "statusline-setup")
TERMINAL_BUILT_IN = "claude-code-guide"
SKILLS = (
    *("batch", "claude-api", "code-review", "dataviz", "debug", "deep-research", "doctor"),
    *("fewer-permission-prompts", "init", "keybindings-help", "loop"),
    *("review", "run", "run-skill-generator", "simplify", "update-config"),
    *("verify", "workflow-authoring"),
)
"""Bundled skills to try. Those that run a command or start a server when preloaded are left out."""
FIELDS = {
    "maxTurns": ("1", "maxTurns", 1),
    "memory": ("user", "memory", "home/.claude/agent-memory/fields"),
    "omitClaudeMd": ("true", "instructions", []),
    "experimental": ("{cacheTtl: 1h}", "cacheTtl", "1h"),
    "background": ("true", "background", True),
    "isolation": ("worktree", "worktree", True),
}
"""For each field: its YAML, the fact of a launch that it sets, and that fact if the field works."""
QUIRKS = tomllib.loads(Path(__file__).with_name("quirks.toml").read_text(encoding="utf-8"))


def agent_file(name: str, *lines: str) -> Json:
    head = "".join(f"{line}\n" for line in (f"name: {name}", "description: d", *lines))
    return {f"project/.claude/agents/{name}.md": f"---\n{head}---\nWork.\n"}


def foreground(agent: str) -> Json:
    return {"agent": agent, "background": False}


def short_case() -> Json:
    files = agent_file("plain") | agent_file("search", "tools: Glob, Grep")
    files |= agent_file("planner", "permissionMode: plan")
    files |= agent_file("skilled", f"skills: {', '.join(SKILLS)}")
    lines = (f"{name}: {yaml}" for name, (yaml, _, _) in FIELDS.items())
    files |= agent_file("fields", "effort: low", *lines)
    for alias in ALIASES:
        files |= agent_file(f"on-{alias}", f"model: {alias}", "tools: Read")
    files |= {"project/AGENTS.md": "Be brief.\n", "project/.claude/rules/a.md": "Test first.\n"}

    nested = foreground("plain")
    for _ in range(5):
        nested = {**foreground("plain"), "then": nested}
    called = ("search", "planner", "skilled", *(f"on-{a}" for a in ALIASES), *HEADLESS_BUILT_INS)
    calls = [
        nested,
        {"agent": "plain", "background": True},
        {"agent": "plain", "then": {"agent": "on-haiku"}},
        {**foreground("fields"), "loop": 2},
        *map(foreground, called),
        {**foreground("on-opus"), "model": "fable"},
        {**foreground("on-opus"), "effort": "low"},
        {"agent": "fork"},
        *map(foreground, QUIRKS["called"]),
    ]
    return {
        "id": SHORT,
        "files": files | QUIRKS["files"],
        "args": QUIRKS["args"],
        "env": {"CLAUDE_CODE_ENABLE_TODO_TOOLS": "1"},
        "mcp": QUIRKS["mcp"],
        "calls": calls,
    }


def terminal_case() -> Json:
    return {
        "id": TERMINAL,
        "files": agent_file("plain") | agent_file("planner", "permissionMode: plan"),
        "args": ["--permission-mode", "default"],
        "env": {"CLAUDE_CODE_ENABLE_TODO_TOOLS": "1"},
        "interactive": True,
        "calls": [foreground(name) for name in ("plain", "planner", TERMINAL_BUILT_IN, "fork")],
    }


def model_cases(model: str) -> list[Json]:
    """A session on the model, agents on it with several effort levels, and a list of it alone."""
    given = SAMPLE_IDS.get(model, model)
    session = {
        "id": f"session {model}",
        "files": {"home/.claude/settings.json": json.dumps({"effortLevel": "low"})},
        "args": ["--model", given, "--permission-mode", "auto"],
        "calls": [],
    }
    efforts = {"default": [], **{level: [f"effort: {level}"] for level in HIGH_LEVELS}}
    agents = [
        {
            "id": f"{level} {model}",
            "files": agent_file("worker", f"model: {given}", "tools: Read", *lines),
            "calls": [foreground("worker")],
        }
        for level, lines in efforts.items()
    ]
    return [session, *agents, *listed_cases(model)]


def listed_cases(model: str) -> list[Json]:
    """A session on the alias of the model's family, if any, where only the model is listed."""
    return [
        {
            "id": f"{LISTED} {model}",
            "files": {"home/.claude/settings.json": json.dumps({"availableModels": [model]})},
            "args": ["--model", family],
            "calls": [],
        }
        for family in FAMILIES
        if family in model
    ]


def all_cases(models: Iterable[str]) -> list[Json]:
    return [short_case(), terminal_case(), *(case for m in models for case in model_cases(m))]


def facts(case: Json, expected: Json, short: Json) -> Json:
    """What one case shows, given what the short set showed on the same release."""
    kind, _, model = case["id"].partition(" ")
    if kind == SHORT:
        return short_facts(expected)
    if kind == TERMINAL:
        return terminal_facts(expected, short)
    if kind == LISTED:
        return {"models": {model: {"standsIn": expected["session"]["model"].startswith(model)}}}
    return {"models": {model: model_facts(kind, model, expected, short)}}


def first_launches(expected: Json) -> dict[str, Json]:
    """The first launch of each agent that ran."""
    ran = [launch for launch in expected["launches"] if "agent" in launch]
    return {launch["agent"]: launch for launch in reversed(ran)}


def aliases(short: Json) -> dict[str, str]:
    launches = first_launches(short)
    named = {alias: launches[f"on-{alias}"]["model"] for alias in ALIASES}
    return {"default": short["session"]["model"], **named}


def family_of(model: str, short: Json) -> str | None:
    """The alias that stands for the model, if one does."""
    return next((alias for alias in FAMILIES if aliases(short)[alias] == model), None)


def short_facts(short: Json) -> Json:
    launches = first_launches(short)
    in_background = short["launches"][1]["tools"]
    tools = {
        name: {"presence": "withoutBash", "reach": "any"} for name in launches["search"]["tools"]
    }
    for name in filter(is_built_in_tool, short["session"]["tools"]):
        presence = "taskList" if name in TASK_LIST else "always"
        tools[name] = {"presence": presence, "reach": reach(name, launches, in_background)}
    works = (name for name, (_, fact, value) in FIELDS.items() if launches["fields"][fact] == value)
    built_ins = (name for name in HEADLESS_BUILT_INS if name in launches)
    return {
        "aliases": aliases(short),
        "tools": tools,
        "builtIns": {
            name: built_in(launches[name], launches["plain"], short) for name in built_ins
        },
        "fields": dict.fromkeys(works, True),
        "skills": dict.fromkeys((s for s in SKILLS if s in launches["skilled"]["skills"]), True),
    }


def is_built_in_tool(name: str) -> bool:
    return not name.startswith("mcp__")


def terminal_facts(terminal: Json, short: Json) -> Json:
    launches = first_launches(terminal)
    only_there = (t for t in terminal["session"]["tools"] if t not in short["session"]["tools"])
    tools = {
        name: {"presence": "terminal", "reach": reach(name, launches, launches["plain"]["tools"])}
        for name in only_there
    }
    built_ins = {
        name: {**built_in(launch, launches["plain"], short), "terminalOnly": True}
        for name, launch in launches.items()
        if name == TERMINAL_BUILT_IN
    }
    return {"tools": tools, "builtIns": built_ins}


def reach(tool: str, launches: dict[str, Json], in_background: list[str]) -> str:
    """Which subagents may have the tool."""
    if tool in in_background or tool == "Agent":  # Only the limit on nesting takes Agent away.
        return "any"
    if tool in launches["plain"]["tools"]:
        return "foreground"
    return "planner" if tool in launches["planner"]["tools"] else "nobody"


def built_in(launch: Json, plain: Json, short: Json) -> Json:
    """A built-in agent, by how its launch differs from that of an agent with no fields."""
    inherits = launch["model"] == plain["model"]
    seen = {
        "model": "inherit" if inherits else family_of(launch["model"], short) or launch["model"],
        "has": list(filter(is_built_in_tool, launch["tools"])),
        "lacks": [t for t in filter(is_built_in_tool, plain["tools"]) if t not in launch["tools"]],
    }
    if "permissionMode" in launch:
        is_own = launch["permissionMode"] != plain["permissionMode"]
        seen["permissionMode"] = launch["permissionMode"] if is_own else None
    return seen


def model_facts(kind: str, model: str, expected: Json, short: Json) -> Json:
    seen = expected["session"] if kind == "session" else expected["launches"][0]
    if seen["model"] != SAMPLE_IDS.get(model, model):
        return {"sentAs": family_of(seen["model"], short) or seen["model"]}
    if kind == "session":
        return {
            "taskList": TASK_LIST[0] in seen["tools"],
            "auto": seen["permissionMode"] == "auto",
            "userEffort": seen["effort"] in ("low", None),
        }
    if kind == "default":
        return {"effort": seen["effort"]}
    return {kind: seen["effort"]}
