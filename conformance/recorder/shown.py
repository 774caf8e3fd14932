"""Collects the names that a release shows of itself, in its help and in what it tells a model."""

import json
import re
from collections.abc import Iterable, Iterator

from recorder import digest
from recorder.cases import Json
from recorder.catalogue import Names
from recorder.record import Recorder, with_defaults

HELP: Json = {"files": {}, "args": ["--help"], "calls": []}
OPTIONS = re.compile(r"^  (-[\w-]+(?:, -[\w-]+)*)", re.MULTILINE)
SCHEMA_START = re.compile(r"Settings JSON Schema\s+```json\s+")
PRINT_AGENT_TYPE = (
    "find /tmp -name claude-code.d.ts -exec sed -n '/type AgentSpec = {/,/^  };/p' {} +"
)
MEMBER = re.compile(r"^ {6}(\w+)\??: ", re.MULTILINE)
BODY = "prompt"
"""The member of an agent's type that is no field: a file has it below the frontmatter."""
READING: Json = {
    "files": {},
    "args": ["--permission-mode", "default", "--allowedTools", "Skill,Bash"],
    "calls": [
        {
            "agent": "general-purpose",
            "background": False,
            "uses": [
                {"tool": "Skill", "input": {"skill": "update-config"}},
                {"tool": "Skill", "input": {"skill": "plugin-authoring"}},
                {"tool": "Bash", "input": {"command": PRINT_AGENT_TYPE}},
            ],
        }
    ],
}
"""One bundled skill gives the schema of the settings. Another lays out the types for plugins."""


def names(recorder: Recorder, outcomes: Iterable[Json], known: Names) -> Names:
    """`outcomes` are those of the cases on this release. A kind that it does not show is empty."""
    printed = recorder.raw_run(with_defaults(HELP))["events"]
    told = told_to_agent(recorder.raw_run(with_defaults(READING)))
    schema = settings_schema(told)
    return {
        "settings": set(settings(schema, known["settings"])),
        "flags": flags("".join(event.get("text", "") for event in printed)),
        "events": events(schema),
        "tools": {tool for outcome in outcomes for tool in tools(outcome)},
        "fields": fields(told),
    }


def told_to_agent(raw: Json) -> str:
    """The texts and the results of tools in the agent's last request."""
    last = [request["body"] for request in raw["requests"] if request["agent_id"]][-1:]
    said = (part.get("text", part.get("content")) for body in last for part in digest.parts(body))
    return "\n".join(text for text in said if isinstance(text, str))


def flags(usage: str) -> set[str]:
    return {flag for spellings in OPTIONS.findall(usage) for flag in spellings.split(", ")}


def settings_schema(told: str) -> Json:
    start = SCHEMA_START.search(told)
    return json.JSONDecoder().raw_decode(told, start.end())[0] if start else {}


def settings(schema: Json, known: set[str], prefix: str = "") -> Iterator[str]:
    """Dotted keys. A setting is looked into only if the catalogue tells its parts apart."""
    for key, value in schema.get("properties", {}).items():
        yield prefix + key
        inner = f"{prefix}{key}."
        if any(name.startswith(inner) for name in known):
            yield from settings(value, known, inner)


def events(schema: Json) -> set[str]:
    hooks = schema.get("properties", {}).get("hooks", {})
    return set(hooks.get("propertyNames", {}).get("enum", []))


def fields(told: str) -> set[str]:
    return set(MEMBER.findall(told.partition("type AgentSpec = {\n")[2])) - {BODY}


def tools(facts: Json) -> Iterator[str]:
    """The built-in tools of an outcome's session, and of each launch at any depth."""
    yield from (tool for tool in facts.get("tools", []) if not tool.startswith("mcp__"))
    for inner in (facts.get("session"), facts.get("then"), *facts.get("launches", [])):
        yield from tools(inner) if inner else ()
