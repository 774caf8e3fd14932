"""Cases: a workspace and what Claude Code did with it, one JSON object a line."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Json = dict[str, Any]

NOT_INPUT = frozenset({"id", "about", "origin", "expected", "earlier", "marks"})
BUILT_IN = frozenset(
    {"claude", "claude-code-guide", "Explore", "general-purpose", "Plan", "statusline-setup"}
)


class RecorderError(Exception):
    """A fault that the person running the tool can mend. Its message is shown as it is."""


def inputs(case: Json) -> Json:
    """The part of a case that Claude Code's behaviour depends on."""
    return {key: value for key, value in case.items() if key not in NOT_INPUT}


def parse(lines: Iterable[str], source: str) -> list[Json]:
    """Reads JSON Lines; `source` names them in an error."""
    cases = []
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            case = json.loads(line)
        except json.JSONDecodeError as error:
            raise RecorderError(f"{source}:{number}: not JSON: {error.msg}") from error
        if not isinstance(case, dict) or not isinstance(case.get("files", {}), dict):
            raise RecorderError(f"{source}:{number}: a case is an object, and so is its `files`")
        cases.append({"id": f"line-{number}", "files": {}} | case)
    return cases


def read(path: Path) -> list[Json]:
    """The cases of one file."""
    with path.open(encoding="utf-8-sig", newline="\n") as lines:
        return parse(lines, str(path))


def dump(cases: Iterable[Json]) -> str:
    """The cases as JSON Lines."""
    return "".join(json.dumps(case) + "\n" for case in cases)
