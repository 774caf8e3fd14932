"""Compares a predictor's answers with recordings."""

import hashlib
import json
import shlex
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

from recorder import cases
from recorder.cases import Json, RecorderError

ITEMISED = (".launches", ".uses")
"""Lists that are compared item by item."""


@dataclass(frozen=True)
class Difference:
    path: str
    """Where in the prediction, as in `.launches[2].model`."""
    detail: str

    def __str__(self) -> str:
        return f"{self.path}: {self.detail}"


def differences(expected: object, got: object, path: str = "") -> Iterator[Difference]:
    """All that is expected must be there. A prediction may say more, except in `agents`."""
    if isinstance(expected, dict) and list(expected) == ["sha256"]:
        if not isinstance(got, str) or sha256(got) != expected["sha256"]:
            yield Difference(path, "the text differs")
    elif isinstance(expected, dict) and isinstance(got, dict):
        for key in expected | got if path == ".agents" else expected:
            if key in expected and key in got:
                yield from differences(expected[key], got[key], f"{path}.{key}")
            else:
                yield Difference(f"{path}.{key}", "missing" if key in expected else "not expected")
    elif path.endswith(ITEMISED) and isinstance(expected, list) and isinstance(got, list):
        if len(expected) != len(got):
            yield Difference(path, f"expected {len(expected)}, got {len(got)}")
        for index, (wanted, given) in enumerate(zip(expected, got, strict=False)):
            yield from differences(wanted, given, f"{path}[{index}]")
    elif expected != got or type(expected) is not type(got):
        yield Difference(
            path, f"expected {json.dumps(expected)[:300]}, got {json.dumps(got)[:300]}"
        )


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def works(case: Json) -> bool | None:
    """Whether the session starts and a lone project file launches; None if that is unclear."""
    expected, paths = case["expected"], list(case["files"])
    if not expected["starts"]:
        return False
    lone = len(paths) == 1 and paths[0].startswith("project/.claude/agents/")
    plain = not any(case.get(key) for key in ("args", "env", "mcp", "interactive"))
    if not lone or not plain or "readme" in paths[0].lower():
        return None
    if all(description is None for description in expected["agents"].values()):
        return False
    refusals = {launch.get("refused") for launch in expected["launches"]}
    if refusals == {"no-tools"}:
        return None if "mcp__" in str(case["files"]) else False
    return True if refusals == {None} else None


def wrong_verdict(case: Json, prediction: Json) -> str | None:
    """What fails must get an error, and what works must get none."""
    fine = works(case)
    has_error = any(found["severity"] == "error" for found in prediction.get("diagnostics", []))
    if fine is None or fine != has_error:
        return None
    return "an error on a file that works" if fine else "no error on a file that fails"


def launches(expected: Json, got: Json) -> Iterator[tuple[Json, Json]]:
    """A recorded launch with its prediction, and the same for the calls that it makes."""
    yield expected, got
    if "then" in expected and "then" in got:
        yield from launches(expected["then"], got["then"])


def outcomes(case: Json, prediction: Json) -> Iterator[tuple[str, str]]:
    """Each use of the first call and its children, as it was seen and as we said."""
    for seen, said in launches(case["expected"]["launches"][0], prediction["launches"][0]):
        if "uses" in seen:
            yield from zip(seen["uses"], said.get("uses", ["refused"]), strict=False)
        elif seen.get("refused") != said.get("refused"):
            yield seen.get("refused", "launches"), said.get("refused", "launches")


def false_comfort(case: Json, prediction: Json) -> Iterator[str]:
    """What ran although we call it stopped, or although the first agent can `never` do it."""
    for seen, said in outcomes(case, prediction):
        if seen == "runs" and said not in ("runs", "unknown"):
            yield f"a use runs, and we say {said}"
    access = prediction["launches"][0].get("access", {})
    for mark in case.get("marks", []):
        by_command = not mark.startswith("mark-tool")
        for capability in ("write", "run") if by_command else ("write",):
            if access.get(capability) == "never":
                yield f"{mark} was made, and we say that it can never {capability}"


def predict(command: str, recorded: list[Json]) -> list[Json]:
    """Runs a command that reads one workspace a line and prints one prediction a line."""
    given = cases.dump(map(workspace, recorded)).encode()
    done = subprocess.run(shlex.split(command), input=given, stdout=subprocess.PIPE, check=False)
    lines = done.stdout.splitlines()
    if len(lines) != len(recorded):
        raise RecorderError(f"`{command}` answered {len(lines)} of {len(recorded)} workspaces")
    return [json.loads(line) for line in lines]


def workspace(case: Json) -> Json:
    """What a predictor may see of a case; `loop` only steers the recorder."""
    calls = [{key: call[key] for key in call if key != "loop"} for call in case["calls"]]
    return {**cases.inputs(case), "calls": calls}
