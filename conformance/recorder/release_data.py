"""The core's data file, which says what each release has. It is worked out from the survey.

Each of its tables maps a name to steps, `{first release: value}`, where null means absent.
"""

import json
from collections.abc import Iterator
from typing import Any

from recorder import history, install, survey
from recorder.archive import Entry
from recorder.cases import Json
from recorder.record import write_whole

FILE = install.RELEASE_FOLDER / "releases.json"
TABLES = ("aliases", "models", "tools", "builtIns", "fields", "skills")
PLAIN_BUILT_IN: Json = {
    "model": None,
    "tools": None,
    "disallowedTools": [],
    "permissionMode": None,
    "terminalOnly": False,
}


def read() -> Json:
    data: Json = json.loads(FILE.read_text())
    return data


def write(data: Json) -> None:
    """One name a line, so that a diff reads well."""
    tables = []
    for title, table in data.items():
        lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in table.items())
        tables.append(f' "{title}": {{\n' + ",\n".join(lines) + "\n }")
    write_whole(FILE, ("{\n" + ",\n".join(tables) + "\n}\n").encode())


def value_on(steps: Json, release: str) -> Any:
    step = release if release in steps else history.before(steps, release)
    return steps[step] if step else None


def tables_on(data: Json, release: str) -> Json:
    """All that one release has."""
    return {
        title: {
            name: value
            for name, steps in data[title].items()
            if (value := value_on(steps, release))
        }
        for title in TABLES
    }


def updated(data: Json, entries: list[Entry], dates: Json) -> Json:
    """The data for the releases in `dates`. What the survey cannot see is kept from `data`."""
    tables: Json = {title: {name: {} for name in data[title]} for title in TABLES}
    tables["fields"] = {name: {} for name in survey.FIELDS}
    releases = sorted(dates, key=install.order)
    for release, seen in zip(releases, facts_on(entries, releases), strict=True):
        found = completed(seen, data, release)
        for title, table in tables.items():
            for name in table | found[title]:
                steps, value = table.setdefault(name, {}), found[title].get(name)
                if value != value_on(steps, release):
                    steps[release] = value
    always = {releases[0]: True}
    tables["fields"] = {name: steps for name, steps in tables["fields"].items() if steps != always}
    in_use = {
        title: {k: steps for k, steps in table.items() if steps} for title, table in tables.items()
    }
    return {**data, "releases": {release: dates[release] for release in releases}, **in_use}


def facts_on(entries: list[Entry], releases: list[str]) -> Iterator[Json]:
    """For each release, the facts of every case. A case's facts hold until it is next recorded."""
    short = short_entry(entries).history
    latest: dict[Entry, Json] = {}
    for release in releases:
        for entry in entries:
            if release in entry.history and release in short:
                latest[entry] = survey.facts(entry.case, entry.history[release], short[release])
        seen: Json = {title: {} for title in TABLES}
        for facts in latest.values():
            seen = merged(seen, facts)
        yield seen


def short_entry(entries: list[Entry]) -> Entry:
    return next(entry for entry in entries if is_survey(entry) and entry.case["id"] == survey.SHORT)


def is_survey(entry: Entry) -> bool:
    return entry.path.name == survey.FILE_NAME


def merged(first: Json, second: Json) -> Json:
    both = first | second
    for key in first.keys() & second.keys():
        if isinstance(both[key], dict):
            both[key] = merged(first[key], second[key])
    return both


def completed(seen: Json, data: Json, release: str) -> Json:
    """The facts of a release as the data file has them."""

    def known(title: str, name: str, otherwise: Json) -> Json:
        return value_on(data[title].get(name, {}), release) or otherwise

    unknown = known("models", "unknown", {})
    models = {n: model(facts, known("models", n, unknown)) for n, facts in seen["models"].items()}
    built_ins = {
        name: built_in(facts, known("builtIns", name, PLAIN_BUILT_IN))
        for name, facts in seen["builtIns"].items()
    }
    return {**seen, "models": models, "builtIns": built_ins}


def model(seen: Json, known: Json) -> Json:
    """What a model hides, by being sent as another or by holding its effort level, is kept."""
    entry = {key: value for key, value in known.items() if key not in ("sentAs", "holdsEffort")}
    entry["standsIn"] = seen.get("standsIn", False)
    if "sentAs" in seen:
        return {**entry, "sentAs": seen["sentAs"]}
    entry = {key: seen.get(key, value) for key, value in entry.items()}
    sent = {level: seen.get(level) for level in survey.HIGH_LEVELS}
    if not entry["userEffort"] and set(sent.values()) == {entry["effort"]}:
        return {**entry, "holdsEffort": True}
    return {**entry, "lowers": [level for level in sent if sent[level] == "high"]}


def built_in(seen: Json, known: Json) -> Json:
    """A launch does not show the tools of a list that the session lacks, so those are kept."""
    entry = {key: seen.get(key, value) for key, value in known.items()}
    if seen["model"] == "inherit" and known["model"] is None:
        entry["model"] = None
    if known["tools"] is None:
        kept = {name for name in known["disallowedTools"] if name not in seen["has"]}
        entry["disallowedTools"] = sorted(kept | set(seen["lacks"]))
    else:
        kept = {name for name in known["tools"] if name not in seen["lacks"]}
        entry["tools"] = sorted(kept | set(seen["has"]))
    return entry
