"""Holds names of Claude Code against those in `catalogue.json`, which the core generates."""

import json

from recorder.install import CONFORMANCE

FILE = CONFORMANCE / "catalogue.json"
KINDS = {
    "settings": "Settings",
    "variables": "Variables",
    "flags": "Flags",
    "events": "Hook events",
    "tools": "Tools",
    "fields": "Fields of an agent",
    "pluginKeys": "Keys of a plugin or a marketplace",
    "skillFields": "Fields of a skill",
}

Names = dict[str, set[str]]
"""Names by their kind."""


def read() -> Names:
    listed = json.loads(FILE.read_text(encoding="utf-8"))
    return {kind: set(listed.get(kind, [])) for kind in KINDS}


def lacking(found: Names, known: Names) -> Names:
    return {kind: names - known[kind] for kind, names in found.items() if names - known[kind]}


def report(found: Names, known: Names) -> str:
    """One line of Markdown for each kind that was looked for. An empty kind was not found."""
    return "".join(
        f"- {title}: {verdict(found[kind], known[kind])}\n"
        for kind, title in KINDS.items()
        if kind in found
    )


def verdict(found: set[str], known: set[str]) -> str:
    if not found:
        return "not checked, since no list of them was found."
    if found <= known:
        return f"all {len(found)} are known."
    new = ", ".join(f"`{name}`" for name in sorted(found - known))
    return f"{len(found - known)} of {len(found)} are lacking: {new}"
