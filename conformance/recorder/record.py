"""Records cases: runs each in the sandbox, or takes its raw run from the cache, and digests it."""

import gzip
import hashlib
import json
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from recorder import sandbox
from recorder.cases import Json, inputs
from recorder.digest import UnobservableError, digest


@dataclass(frozen=True)
class Recorder:
    binary: Path
    cache: Path | None = None
    """A folder that keeps raw runs, so that digesting and comparing again costs nothing."""
    jobs: int = os.cpu_count() or 1

    def record(self, case: Json) -> Json:
        """The case with `calls` and `expected` filled in."""
        case = {**case, "interactive": case.get("interactive", False), "complete": True}
        raw = self.raw_run(case)
        expected = digest(case, raw)
        calls = case.get("calls", raw["calls"])
        return {
            **{k: v for k, v in case.items() if k != "expected"},
            "calls": calls,
            "expected": expected,
        }

    def record_all(self, cases: Iterable[Json]) -> Iterator[Json]:
        """Records in order. A case that cannot be observed is named on stderr and left out."""
        pool = ThreadPoolExecutor(self.jobs)
        try:
            yield from filter(None, pool.map(self._record_or_report, cases))
        finally:
            pool.shutdown(cancel_futures=True)

    def raw_run(self, case: Json) -> Json:
        if self.cache is None:
            return self._run(case)
        key = json.dumps([inputs(case), str(self.binary)], sort_keys=True)
        path = self.cache / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.json.gz"
        if not path.exists():
            write_whole(path, gzip.compress(json.dumps(self._run(case)).encode(), 1))
        raw: Json = json.loads(gzip.decompress(path.read_bytes()))
        return raw

    def _run(self, case: Json) -> Json:
        raw = sandbox.run(case, self.binary)
        if raw["cut_short"]:
            raise UnobservableError("Claude Code timed out, or waits for an answer on its terminal")
        return raw

    def _record_or_report(self, case: Json) -> Json | None:
        try:
            return self.record(case)
        except UnobservableError as error:
            print(f"{case['id']}: not recorded: {error}", file=sys.stderr)
            return None


def write_whole(path: Path, data: bytes) -> None:
    """An interrupted write leaves the old file, or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).chmod(0o644)
    Path(draft.name).replace(path)
