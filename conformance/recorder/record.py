"""Records cases: runs each in the sandbox, or takes its raw run from the cache, and digests it."""

import gzip
import hashlib
import json
import os
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from recorder import install, pack, sandbox
from recorder.cases import Json, inputs
from recorder.digest import UnobservableError, digest, outran_servers, start_mode

ATTEMPTS = 3
ASKS_FOR_AUTO = re.compile(r"(permission-mode|defaultMode)\W+auto")


@dataclass(frozen=True)
class Recorder:
    release: str
    cache: Path | None = None
    """A folder that keeps raw runs, so that digesting and comparing again costs nothing."""
    jobs: int = os.cpu_count() or 1
    binary: Path | None = None
    """A copy of the program. Without one, the release is installed when a run first needs it."""

    def record(self, case: Json) -> Json:
        """The case with `calls` and `expected` filled in."""
        case = with_defaults(case)
        raw = self.raw_run(case)
        if (
            start_mode(raw) == "auto"
            and raw["calls"]
            and not ASKS_FOR_AUTO.search(repr(inputs(case)))
        ):
            expected = self._outside_auto(case, raw)
        else:
            expected = digest(case, raw)
        calls = case.get("calls", raw["calls"])
        marks = {"marks": raw["made"]} if raw.get("made") else {}
        return self._recorded({**case, "calls": calls, **marks}, expected)

    def _recorded(self, case: Json, expected: Json) -> Json:
        """A case that was not recorded on the latest release names its own."""
        kept = {key: case[key] for key in case if key not in ("claudeCode", "expected", "earlier")}
        pinned = {} if self.release == install.recorded_version() else {"claudeCode": self.release}
        return {**kept, **pinned, "expected": expected}

    def record_all(self, cases: Iterable[Json]) -> Iterator[Json]:
        """Records in order. A case that cannot be observed is named on stderr and left out."""
        pool = ThreadPoolExecutor(self.jobs)
        try:
            yield from filter(None, pool.map(self._record_or_report, cases))
        finally:
            pool.shutdown(cancel_futures=True)

    def record_packed(self, cases: list[Json]) -> Iterator[Json]:
        """Like `record_all`, in any order, with as many cases in one session as can share it."""
        groups = {members[0].case["id"]: members for members in pack.packs(cases)}
        alone = {case["id"]: case for case in cases}
        sessions = ({**pack.joined(members), "id": first} for first, members in groups.items())
        for session in self.record_all(sessions):
            members = groups[session["id"]]
            for member, expected in zip(
                members, pack.separated(members, session["expected"]), strict=False
            ):
                del alone[member.case["id"]]
                yield self._recorded(with_defaults(member.case), expected)
        yield from self.record_all(alone.values())

    def raw_run(self, case: Json) -> Json:
        if self.cache is None:
            return self._run(case)
        given = {key: value for key, value in inputs(case).items() if key != "claudeCode"}
        key = json.dumps([given, str(self.binary or self.release)], sort_keys=True)
        path = self.cache / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.json.gz"
        if not path.exists():
            write_whole(path, gzip.compress(json.dumps(self._run(case)).encode(), 1))
        raw: Json = json.loads(gzip.decompress(path.read_bytes()))
        return raw

    def _outside_auto(self, case: Json, raw: Json) -> Json:
        """Some releases start in `auto` unasked, where no launch can be seen.

        The launches then come from a second run in `default`, without their permission modes.
        """
        second = {**case, "args": [*case.get("args", []), "--permission-mode", "default"]}
        launches = digest(second, self.raw_run(second))["launches"]
        start = digest(case, {**raw, "calls": []})
        return {**start, "launches": [without_permissions(launch) for launch in launches]}

    def _run(self, case: Json) -> Json:
        binary = self.binary or install.claude_code(self.release)
        for _ in range(ATTEMPTS):
            raw = sandbox.run(case, binary)
            if raw["cut_short"]:
                raise UnobservableError("Claude Code timed out, or waits for an answer")
            if not outran_servers(raw):
                return raw
        raise UnobservableError("the first request did not wait for the MCP servers")

    def _record_or_report(self, case: Json) -> Json | None:
        try:
            return self.record(case)
        except UnobservableError as error:
            print(f"{case['id']}: not recorded: {error}", file=sys.stderr)
            return None


def with_defaults(case: Json) -> Json:
    """The recorder assumes `-p`, and nothing but the case is in the sandbox."""
    return {**case, "interactive": case.get("interactive", False), "complete": True}


def without_permissions(launch: Json) -> Json:
    facts = {key: value for key, value in launch.items() if key not in ("permissionMode", "uses")}
    if "then" in facts:
        facts["then"] = without_permissions(facts["then"])
    return facts


def write_whole(path: Path, data: bytes) -> None:
    """An interrupted write leaves the old file, or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).chmod(0o644)
    Path(draft.name).replace(path)
