"""What a case did on each release that it was recorded on, and how a case stores that.

`expected` is what the latest of them did. `earlier` lists the other releases, oldest first, in
runs of one outcome:

    {"recorded": ["2.1.197", "2.1.217"], "changes": {"/session/model": "…"}, "without": ["/x"]}

`changes` and `without` hold JSON pointers into `expected`.
"""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from typing import Any

from recorder import install, score
from recorder.cases import Json

History = dict[str, Json]
"""What was expected, by release."""


class Absent(Enum):
    """The value of a key that is not there."""

    ABSENT = "absent"


ABSENT = Absent.ABSENT


@dataclass(frozen=True)
class Change:
    path: tuple[str | int, ...]
    old: Any
    new: Any

    @property
    def pointer(self) -> str:
        return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in self.path)

    def __str__(self) -> str:
        if isinstance(self.old, list) and isinstance(self.new, list):
            gained = [f"+{item}" for item in self.new if item not in self.old]
            lost = [f"-{item}" for item in self.old if item not in self.new]
            return f"{self.pointer}: {' '.join(gained + lost)[:300] or 'another order'}"
        return f"{self.pointer}: {shown(self.old)} → {shown(self.new)}"


def shown(value: object) -> str:
    return "absent" if value is ABSENT else repr(value)[:150]


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    """The smallest parts in which two outcomes differ."""
    if isinstance(old, dict) and isinstance(new, dict) and is_same_kind(old, new):
        for key in old | new:
            yield from changes(old.get(key, ABSENT), new.get(key, ABSENT), (*path, key))
    elif path == ("launches",) and ABSENT not in (old, new) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, (*path, index))
    elif old != new and not is_digest_of(old, new) and not is_digest_of(new, old):
        yield Change(path, old, new)


def is_same_kind(old: Json, new: Json) -> bool:
    """A refusal shares nothing with a launch, nor a failed start with a session."""
    return all((key in old) == (key in new) for key in ("refused", "session"))


def is_digest_of(digest: object, text: object) -> bool:
    return isinstance(text, str) and digest == {"sha256": score.sha256(text)}


def of(case: Json) -> History:
    """Oldest release first."""
    if "expected" not in case:
        return {}
    history: History = {}
    for run in case.get("earlier", []):
        history |= dict.fromkeys(run["recorded"], outcome(case["expected"], run))
    return history | {case.get("claudeCode") or install.recorded_version(): case["expected"]}


def outcome(expected: Json, run: Json) -> Json:
    holder = {"": copy.deepcopy(expected)}
    edits = run.get("changes", {}) | dict.fromkeys(run.get("without", []), ABSENT)
    for pointer, value in edits.items():
        parent: Any = holder
        *above, last = (key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/"))
        for key in above:
            parent = parent[index_in(parent, key)]
        if value is ABSENT:
            del parent[last]
        else:
            parent[index_in(parent, last)] = value
    return holder[""]


def index_in(parent: object, key: str) -> str | int:
    return int(key) if isinstance(parent, list) else key


def stored(case: Json, history: History, latest: str) -> Json:
    """The case with that history. One that was not recorded on `latest` names its own release."""
    *earlier, last = sorted(history, key=install.order)
    expected = history[last]
    by_outcome = groupby(earlier, key=lambda release: edits(expected, history[release]))
    runs = [{"recorded": list(releases), **edited} for edited, releases in by_outcome]
    kept = {key: case[key] for key in case if key not in ("claudeCode", "expected", "earlier")}
    pinned = {} if last == latest else {"claudeCode": last}
    return {**kept, **pinned, "expected": expected, **({"earlier": runs} if runs else {})}


def edits(expected: Json, other: Json) -> Json:
    found = list(changes(expected, other))
    both = {
        "changes": {change.pointer: change.new for change in found if change.new is not ABSENT},
        "without": [change.pointer for change in found if change.new is ABSENT],
    }
    return {key: value for key, value in both.items() if value}


def on_each_release(case: Json) -> Iterator[Json]:
    """The case once for each release that it was recorded on, as a case of that release alone."""
    plain = {key: value for key, value in case.items() if key != "earlier"}
    for release, expected in of(case).items():
        yield {**plain, "claudeCode": release, "expected": expected}


def before(history: History, release: str) -> str | None:
    """The nearest older release that was recorded."""
    older = (other for other in history if install.order(other) < install.order(release))
    return max(older, key=install.order, default=None)


def after(history: History, release: str) -> str | None:
    """The nearest newer release that was recorded."""
    newer = (other for other in history if install.order(other) > install.order(release))
    return min(newer, key=install.order, default=None)
