"""Checks `whichagent runs`: it must find in the transcripts what the stand-in model itself saw."""

import json
import os
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from recorder import digest, install, sandbox
from recorder.cases import Json, RecorderError
from recorder.generate import sessions
from recorder.inside.model import MAIN_PROMPT
from recorder.record import Recorder

MAIN = "(main)"
TOKENS = {
    "input": "input_tokens",
    "output": "output_tokens",
    "cacheRead": "cache_read_input_tokens",
    "cacheWrite": "cache_creation_input_tokens",
}
BRANCH = ["--continue", "--fork-session"]

Counts = Counter[tuple[str, ...]]
"""Each figure under its path, such as `("reviewer", "toolsUsed", "Read")`."""


def built_program() -> Path:
    building = ["cargo", "build", "--quiet", "--package", "whichagent"]
    if subprocess.run(building, cwd=install.PROJECT, check=False).returncode != 0:
        raise RecorderError("cargo could not build whichagent")
    return install.PROJECT / "target/debug/whichagent"


def compare(recorder: Recorder, program: Path, seeds: range) -> bool:
    """Prints each disagreement, and a total."""
    binary = recorder.binary or install.claude_code(recorder.release)
    cases = [sessions.workspace(seed) for seed in seeds]
    agree, totals = 0, Counter[str]()
    with ThreadPoolExecutor(recorder.jobs) as pool:
        outcomes = pool.map(lambda case: record_and_read(case, binary, program), cases)
        for case, (seen, report) in zip(cases, outcomes, strict=True):
            faults = list(disagreements(seen, report))
            print("".join(f"- {case['id']}: {fault}\n" for fault in faults), end="")
            agree += not faults
            for path, count in seen.items():
                totals[path[1]] += count if path[0] != MAIN else 0
    print(f"{agree} of {len(cases)} sessions agree ({totals['runs']} runs,", end=" ")
    print(f"{totals['toolsUsed']} uses of tools, {totals['missed']} calls that reached no agent)")
    return agree == len(cases)


def record_and_read(case: Json, binary: Path, program: Path) -> tuple[Counts, Json]:
    """The transcripts hold Claude Code's prompts, so they go with their temporary folder."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        seen = seen_by_model(sandbox.run(case, binary, root))
        if case["branch"]:
            branch = {**case, "calls": [], "args": [*case["args"], *BRANCH]}
            seen += seen_by_model(sandbox.run(branch, binary, root))
        return seen, read_back(case, root, program)


def read_back(case: Json, root: Path, program: Path) -> Json:
    """The sandbox has the project at another path, so its transcripts are filed anew."""
    projects = root / "home/.claude/projects"
    name = "".join(c if c.isascii() and c.isalnum() else "-" for c in str(root / "project"))
    for folder in list(projects.glob("*-project")):
        folder.rename(projects / name)
    env = {"PATH": os.defpath, "HOME": str(root / "home"), **case["env"]}
    command = [str(program), "runs", "--format", "json", "--managed-dir", str(root / "managed")]
    done = subprocess.run(command, cwd=root / "project", env=env, capture_output=True, check=False)
    if done.returncode != 0:
        raise RecorderError(f"`whichagent runs` failed: {done.stderr.decode(errors='replace')}")
    report: Json = json.loads(done.stdout)
    return report


def seen_by_model(raw: Json) -> Counts:
    counts: Counts = Counter()
    conversations: dict[str | None, list[Json]] = defaultdict(list)
    for request in raw["requests"]:
        is_main = request["main"] and MAIN_PROMPT in json.dumps(request["body"]["messages"])
        if request["agent_id"] in raw["tags"] or (request["agent_id"] is None and is_main):
            conversations[raw["tags"].get(request["agent_id"])].append(request)
    for tag, requests in conversations.items():
        name = callee(raw, tag)
        counts[name, "runs"] += 1
        if tag is not None:
            counts[name, "callers", callee(raw, tag.rpartition("_")[0] or None)] += 1
        counts.update((name, "models", model) for model in {q["body"]["model"] for q in requests})
        for request in requests:
            counts += of_reply(raw, name, request["reply"], requests)
    return counts


def of_reply(raw: Json, name: str, reply: Json, requests: list[Json]) -> Counts:
    counts: Counts = Counter({(name, "turns"): 1})
    counts.update({(name, "tokens", ours): reply["usage"][key] for ours, key in TOKENS.items()})
    for use in (block for block in reply["content"] if block["type"] == "tool_use"):
        counts[name, "toolsUsed", use["name"]] += 1
        tag = use["id"].removeprefix("toolu_")
        if use["name"] == "Agent":
            counts[use["input"]["subagent_type"], "missed"] += tag not in raw["tags"].values()
        elif name != MAIN:
            outcome = digest.use_outcome(raw, [request["body"] for request in requests], tag)
            counts[name, "toolsRefused", use["name"]] += outcome != "runs"
    return counts


def callee(raw: Json, tag: str | None) -> str:
    if tag is None:
        return MAIN
    index, *nesting = tag.split("_")
    call = raw["calls"][int(index)]
    for _ in nesting:
        call = call["then"]
    return str(call["agent"])


def reported(report: Json) -> Counts:
    """Calls that are refused count as missed, and not among the refused tools."""
    counts: Counts = Counter()
    main = {**report["mainConversation"], "name": MAIN, "callers": [], "toolsRefused": {}}
    for agent in [main, *report["agents"]]:
        name = agent["name"]
        counts.update({(name, key): agent[key] for key in ("runs", "turns")})
        for key in ("models", "tokens", "toolsUsed", "toolsRefused"):
            counts.update({(name, key, part): count for part, count in agent[key].items()})
        del counts[name, "toolsRefused", "Agent"]
        for caller in agent["callers"]:
            label = MAIN if caller["kind"] == "main" else caller["name"] or caller["kind"]
            counts[name, "callers", label] += caller["runs"]
    for call in report["missedCalls"]:
        counts[call["agent"], "missed"] += call["calls"]
    return counts


def disagreements(seen: Counts, report: Json) -> Iterator[str]:
    read = reported(report)
    for path in sorted(seen.keys() | read.keys()):
        if seen[path] != read[path]:
            yield f"{' '.join(path)}: the model saw {seen[path]}, and we read {read[path]}"
    yield from (f"{count} {kind}" for kind, count in report["passedOver"].items() if count)
    for agent in report["agents"]:
        for difference in agent["differences"]:
            if difference["cause"] not in ("call", "caller"):
                yield f"{agent['name']}: {difference['message']}"
