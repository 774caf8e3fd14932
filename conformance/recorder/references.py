"""Records whom references reach: which hooks fire, and as which agent each forked skill runs.

Reads cases on standard input and writes them with `expected`, one on each line:

    PYTHONPATH=conformance python3 -m recorder.references < conformance/references/cases.jsonl
"""

import json
import re
import shlex
import sys
from pathlib import Path

from recorder import install, sandbox
from recorder.cases import Json

SKILL_MARK = re.compile(r"SKILL<([^>]+)>")
"""The text of a forked skill holds this, with the skill's name."""


def record(case: Json, binary: Path) -> Json:
    files = {path: with_marking_hooks(path, text) for path, text in case["files"].items()}
    raw = sandbox.run({**case, "files": files}, binary)
    return {**case, "expected": {"hooks": fired(raw), "skills": forks(raw), **seen(raw)}}


def with_marking_hooks(path: str, text: str) -> str:
    """In a JSON file, every hook becomes one that only reports its event and its matcher."""
    if not path.endswith(".json") or '"hooks"' not in text:
        return text
    root = json.loads(text)
    for event, groups in root["hooks"].items():
        for group in groups:
            group["hooks"] = [marking_hook(f"{event} {group.get('matcher', '')}")]
    return json.dumps(root)


def marking_hook(label: str) -> Json:
    """It saves its input beside those of the recorder's own hooks, which the raw run holds."""
    start = shlex.quote(f'{{"mark": {json.dumps(label)}, "input": ')
    save = "> /out/mark.$$ && mv /out/mark.$$ /out/stop.mark$$.json"
    return {"type": "command", "command": f"(printf %s {start}; cat; echo '}}') {save}"}


def fired(raw: Json) -> Json:
    """For each hook that fired, as `EVENT MATCHER`, the tools or agents that it fired for."""
    names: dict[str, set[str]] = {}
    for stop in raw["stops"]:
        if "mark" in stop:
            given = stop["input"]
            names.setdefault(stop["mark"], set()).add(given.get("tool_name") or given["agent_type"])
    return {label: sorted(found) for label, found in sorted(names.items())}


def forks(raw: Json) -> Json:
    """For each skill that ran in a fork, the agent that it ran as."""
    agents = {stop["agent_id"]: stop["agent_type"] for stop in raw["stops"] if "agent_id" in stop}
    ran = {}
    for request in raw["requests"]:
        text = json.dumps(request["body"]["messages"])
        if "PROBE<" not in text and request["agent_id"] in agents:
            ran.update(dict.fromkeys(SKILL_MARK.findall(text), agents[request["agent_id"]]))
    return dict(sorted(ran.items()))


def seen(raw: Json) -> Json:
    """The agents that ran, and the tools that were used. No other can have made a hook fire."""
    agents = {stop["agent_type"] for stop in raw["stops"] if "agent_type" in stop}
    tools = {
        part["name"]
        for request in raw["requests"]
        for message in request["body"]["messages"]
        if isinstance(message["content"], list)
        for part in message["content"]
        if part.get("type") == "tool_use"
    }
    return {"agents": sorted(agents), "tools": sorted(tools)}


if __name__ == "__main__":
    program = install.claude_code(install.recorded_version())
    for line in sys.stdin:
        print(json.dumps(record(json.loads(line), program)), flush=True)
