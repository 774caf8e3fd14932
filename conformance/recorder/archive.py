"""The stored cases with their histories: read, recorded on more releases, and written back."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from recorder import cases, history, install
from recorder.cases import Json
from recorder.history import History
from recorder.record import Recorder, write_whole

FOLDER = install.CONFORMANCE / "cases"


@dataclass(eq=False)
class Entry:
    path: Path
    case: Json
    history: History

    def __str__(self) -> str:
        return f"{self.path.name} {self.case['id']}"


def every_file() -> list[Path]:
    return sorted(FOLDER.glob("*.jsonl"))


def read(paths: Iterable[Path]) -> list[Entry]:
    return [Entry(path, case, history.of(case)) for path in paths for case in cases.read(path)]


def record(entries: list[Entry], recorder: Recorder) -> list[Entry]:
    """Adds the recorder's release to each history. Returns the entries that could be recorded."""
    by_name = {str(entry): entry for entry in entries}
    named = [{**entry.case, "id": name} for name, entry in by_name.items()]
    done = set()
    for case in recorder.record_packed(named):
        entry = by_name[case["id"]]
        entry.case = {**case, "id": entry.case["id"]}
        entry.history[recorder.release] = case["expected"]
        done.add(entry)
    return [entry for entry in entries if entry in done]


def write(entries: list[Entry], latest: str) -> None:
    """`entries` holds every case of its files. One that was never recorded is kept as it is."""
    for path in dict.fromkeys(entry.path for entry in entries):
        stored = (
            history.stored(entry.case, entry.history, latest) if entry.history else entry.case
            for entry in entries
            if entry.path == path
        )
        write_whole(path, cases.dump(stored).encode())
