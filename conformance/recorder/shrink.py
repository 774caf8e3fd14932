"""Shrinks a case to the few parts that a disagreement needs."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import TypeVar

from recorder.cases import Json

T = TypeVar("T")
Test = Callable[[Json], bool]


def shrink(case: Json, still_fails: Test) -> Json:
    """Drops calls, uses, files, flags, variables and lines, for as long as the case still fails."""
    for step in (fewer_calls, fewer_uses, fewer_files, fewer_flags, fewer_options, fewer_lines):
        case = step(case, still_fails)
    return case


def needed(items: list[T], suffices: Callable[[list[T]], bool]) -> list[T]:
    """Removes ever shorter runs of items, down to single ones."""
    size = len(items)
    while size:
        start = 0
        while start < len(items):
            rest = items[:start] + items[start + size :]
            if suffices(rest):
                items = rest
            else:
                start += size
        size //= 2
    return items


def fewer_in(
    case: Json, key: str, items: list[T], join: Callable[[list[T]], object], test: Test
) -> Json:
    return {**case, key: join(needed(items, lambda rest: test({**case, key: join(rest)})))}


def fewer_calls(case: Json, test: Test) -> Json:
    return fewer_in(case, "calls", case["calls"], list, test)


def fewer_uses(case: Json, test: Test) -> Json:
    for index, call in enumerate(case["calls"]):
        if "uses" in call:
            case = fewer_in(case, "calls", call["uses"], partial(with_uses, case, index), test)
    return case


def with_uses(case: Json, index: int, uses: list[Json]) -> list[Json]:
    """The case's calls, with other uses in one of them."""
    calls: list[Json] = list(case["calls"])
    calls[index] = {**calls[index], "uses": uses}
    return calls


def fewer_files(case: Json, test: Test) -> Json:
    return fewer_in(case, "files", list(case["files"].items()), dict, test)


def fewer_flags(case: Json, test: Test) -> Json:
    args: list[str] = case.get("args", [])
    starts = [index for index, arg in enumerate(args) if index == 0 or arg.startswith("--")]
    flags = [args[start:end] for start, end in pairwise([*starts, len(args)])]
    return fewer_in(case, "args", flags, lambda rest: [arg for flag in rest for arg in flag], test)


def fewer_options(case: Json, test: Test) -> Json:
    case = fewer_in(case, "env", list(case.get("env", {}).items()), dict, test)
    for key in ("mcp", "cwd", "git", "trusted"):
        without = {other: value for other, value in case.items() if other != key}
        if key in case and test(without):
            case = without
    return case


def fewer_lines(case: Json, test: Test) -> Json:
    for path in case["files"]:
        while True:
            smaller = (with_file(case, path, text) for text in shorter(case["files"][path]))
            found = next(filter(test, smaller), None)
            if found is None:
                break
            case = found
    return case


def with_file(case: Json, path: str, text: str) -> Json:
    return {**case, "files": {**case["files"], path: text}}


def shorter(content: object) -> Iterator[str]:
    """A file without one of its lines or, if it is a JSON object, without one of its keys."""
    if not isinstance(content, str):
        return
    try:
        keys = dict(json.loads(content))
    except (ValueError, TypeError):
        lines = content.splitlines(keepends=True)
        for index in range(1, len(lines) - 1):
            yield "".join(lines[:index] + lines[index + 1 :])
    else:
        for key in keys:
            yield json.dumps({other: value for other, value in keys.items() if other != key})
