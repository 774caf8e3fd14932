"""The commands that add releases to the stored cases, and keep the core's data in step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from recorder import (
    archive,
    bisect,
    catalogue,
    history,
    install,
    manual,
    release_data,
    shown,
    survey,
    transcripts,
)
from recorder.archive import Entry
from recorder.cases import Json, RecorderError
from recorder.record import Recorder, write_whole

SURVEY_FILE = archive.FOLDER / survey.FILE_NAME
SESSIONS = range(8)
"""The seeds of the sessions whose transcripts show whether their format has changed."""


@dataclass
class Knowledge:
    """Some files of cases, always with the survey, and the data that the survey gives."""

    entries: list[Entry]
    data: Json
    latest: str

    @classmethod
    def read(cls, paths: list[Path]) -> "Knowledge":
        files = dict.fromkeys(path.resolve() for path in [SURVEY_FILE, *paths])
        return cls(archive.read(files), release_data.read(), install.recorded_version())

    @property
    def short(self) -> Entry:
        return release_data.short_entry(self.entries)

    @property
    def survey(self) -> list[Entry]:
        return list(filter(release_data.is_survey, self.entries))

    def add_model_cases(self, release: str) -> None:
        """A model that an alias names for the first time gets its cases in the survey."""
        ids = {entry.case["id"] for entry in self.survey}
        for model in dict.fromkeys(survey.aliases(self.short.history[release]).values()):
            new = (case for case in survey.model_cases(model) if case["id"] not in ids)
            self.entries += [Entry(self.short.path, case, {}) for case in new]

    def write(self, dates: Json) -> None:
        """`dates` has the releases that the data does not know yet."""
        self.data = release_data.updated(self.data, self.survey, self.data["releases"] | dates)
        archive.write(self.entries, self.latest)
        release_data.write(self.data)
        write_whole(install.VERSION_FILE, f"{self.latest}\n".encode())


@contextmanager
def borrowed(release: str, kept: str) -> Iterator[None]:
    """A release that is installed meanwhile is deleted afterwards, unless it is `kept`."""
    was_there = install.is_installed(release)
    try:
        yield
    finally:
        if not was_there and release != kept:
            install.remove(release)


def follow(release: str | None, paths: list[Path], on: Callable[[str], Recorder]) -> bool:
    """Without a release, follows each one that is newer than the latest known."""
    published = install.published()
    if release and release not in published:
        raise RecorderError(f"npm has no release {release} of Claude Code")
    known = Knowledge.read(paths or archive.every_file())
    newer = [other for other in published if install.order(other) > install.order(known.latest)]
    if paths and (release is None or release in newer):
        raise RecorderError("a new release is recorded with every case, so name no files")
    wanted = [release] if release else newer
    if not wanted:
        print(f"Claude Code {known.latest} is still the latest release.")
    complete = True
    for each in wanted:
        with borrowed(each, kept=max(wanted[-1], known.latest, key=install.order)):
            complete &= follow_one(known, on(each), published[each])
    return complete


def follow_one(known: Knowledge, recorder: Recorder, date: str) -> bool:
    release = recorder.release
    if not archive.record([known.short], recorder):
        raise RecorderError(f"the short set could not be recorded on {release}")
    known.add_model_cases(release)
    others = [entry for entry in known.entries if entry is not known.short]
    recorded = [known.short, *archive.record(others, recorder)]
    known.latest = max(known.latest, release, key=install.order)
    known.write({release: date})

    print(f"## Claude Code {release} ({date})\n")
    if previous := history.before(known.data["releases"], release):
        was, now = (release_data.tables_on(known.data, each) for each in (previous, release))
        report(f"In the data, since {previous}", list(map(str, history.changes(was, now))))
    report("In other facts of the cases", list(case_changes(recorded, known.short, release)))
    report_names(recorder, recorded)
    report_transcripts(recorder)
    print(f"{len(recorded)} of {len(known.entries)} cases were recorded.\n")
    return len(recorded) == len(known.entries)


def case_changes(entries: list[Entry], short: Entry, release: str) -> Iterator[str]:
    """Each change once, with the first case that shows it."""
    told: set[bisect.Sign] = set()
    for old, new, entry, change in bisect.boundaries(entries, short):
        is_in_data = release_data.is_survey(entry) and entry is not short
        signs = bisect.signs(entry, change)
        if new == release and not is_in_data and not signs <= told:
            told |= signs
            yield f"{entry}, since {old}: {change}"


def report(title: str, lines: list[str]) -> None:
    print(f"{title}:" if lines else f"{title}: no change.")
    print("".join(f"- {line}\n" for line in lines))


def report_names(recorder: Recorder, recorded: list[Entry]) -> None:
    known = catalogue.read()
    outcomes = (entry.history[recorder.release] for entry in recorded)
    print("What it shows of itself, against the catalogue:")
    print(catalogue.report(shown.names(recorder, outcomes, known), known))


def report_transcripts(recorder: Recorder) -> None:
    print("Its transcripts, as `whichagent runs` reads them:")
    if not transcripts.compare(recorder, transcripts.built_program(), SESSIONS):
        print("\n**The format of transcripts may have changed.** See `crates/runs/src/line.rs`.")
    print()


def follow_manual(folder: Path) -> bool:
    """Whether the catalogue has every name in the indexes of this copy of the manual."""
    found, known = manual.names(folder), catalogue.read()
    print("The manual's indexes, against the catalogue:")
    print(catalogue.report(found, known), end="")
    return not catalogue.lacking(found, known)


def narrow(paths: list[Path], on: Callable[[str], Recorder]) -> bool:
    """Bisects each change, and records the short set on each release that lacks it."""
    known = Knowledge.read(paths or archive.every_file())
    for release in bisect.walk(list(known.data["releases"]), install.is_installed):
        wanted = [] if release in known.short.history else [known.short]
        wanted += bisect.witnesses(known.entries, known.short, release)
        if wanted:
            with borrowed(release, kept=known.latest):
                archive.record(wanted, on(release))
            known.write({})
    return list_changes(paths)


def list_changes(paths: list[Path]) -> bool:
    """Prints each change with the last release that was recorded before it and the first after."""
    known = Knowledge.read(paths or archive.every_file())
    found = bisect.boundaries(known.entries, known.short)
    for old, new, entry, change in sorted(found, key=lambda each: install.order(each[1])):
        print(f"{old} → {new} {entry}: {change}")
    return True
