"""Records many small cases in one session, since starting Claude Code is most of a run's cost.

A case can share a session if it is one agent file of the project and nothing else. Its agent gets
a name that no other has, and the name is changed back in the result.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from recorder import cases
from recorder.cases import BUILT_IN, Json

FOLDER = "project/.claude/agents/"
SIZE = 40
"""How many cases share a session."""
PLAIN_KEYS = frozenset({"files", "calls", "interactive", "complete", "claudeCode"})
NAME_LINE = re.compile(r"name\W+([a-z][a-z-]{4,40})\b")
SIDE_EFFECTS = re.compile("hooks|mcpServers")
"""Fields that start something, which other agents of the session might notice."""


@dataclass(frozen=True)
class Member:
    case: Json
    name: str
    """The agent's name, as its file and its calls have it."""
    number: int

    @property
    def mark(self) -> str:
        return f"qz{self.number:02}"

    def renamed(self, value: Json) -> Json:
        marked: Json = json.loads(json.dumps(value).replace(self.name, self.name + self.mark))
        return marked

    def restored(self, value: Json) -> Json:
        unmarked: Json = json.loads(json.dumps(value).replace(self.mark, ""))
        return unmarked


def shareable_name(case: Json) -> str | None:
    """The name of the case's agent, if the case can share a session."""
    given = {key for key, value in cases.inputs(case).items() if value not in ([], {})}
    if not given <= PLAIN_KEYS or case.get("interactive") or len(case["files"]) != 1:
        return None
    [(path, text)] = case["files"].items()
    if not path.startswith(FOLDER) or not isinstance(text, str) or SIDE_EFFECTS.search(text):
        return None
    found = NAME_LINE.search(text)
    if found is None or found[1] in BUILT_IN or "calls" not in case:
        return None
    name = found[1]
    if text.count(name) > 1:
        return None
    calls_are_plain = all(name in c.get("agent", "") and "then" not in c for c in case["calls"])
    return name if calls_are_plain else None


def packs(given: list[Json]) -> Iterator[list[Member]]:
    """Those of the cases that can share a session, in groups."""
    named = [(case, name) for case in given if (name := shareable_name(case))]
    for start in range(0, len(named), SIZE):
        group = named[start : start + SIZE]
        if len(group) > 1:
            yield [Member(case, name, number) for number, (case, name) in enumerate(group)]


def joined(members: list[Member]) -> Json:
    """One case with the files and the calls of all members."""
    files, calls = {}, []
    for member in members:
        [(path, text)] = member.case["files"].items()
        own = member.renamed({"text": text, "calls": member.case["calls"]})
        files[f"{FOLDER}{member.mark}/{path.removeprefix(FOLDER)}"] = own["text"]
        calls += own["calls"]
    return {"files": files, "calls": calls}


def separated(members: list[Member], expected: Json) -> list[Json]:
    """What each member expects, or nothing if some agent cannot be traced to its member."""
    if not expected["starts"]:
        return []
    agents = expected["agents"]
    built_in = {name: None for name, description in agents.items() if description is None}
    owned = [{name: agents[name] for name in agents if m.mark in name} for m in members]
    if len(built_in) + sum(map(len, owned)) != len(agents):
        return []
    launches = iter(expected["launches"])
    results = []
    for member, own in zip(members, owned, strict=True):
        own_launches = [next(launches) for _ in member.case["calls"]]
        result = member.restored({**expected, "agents": built_in | own, "launches": own_launches})
        results.append({**result, "agents": dict(sorted(result["agents"].items()))})
    return results
