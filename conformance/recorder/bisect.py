"""Finds the release at which each change between two recordings of a case came.

All changes are narrowed in one walk over the releases, so that none is installed twice.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from recorder import history, install, release_data, survey
from recorder.archive import Entry
from recorder.history import ABSENT, Change

Sign = tuple[str, ...]
"""A change without its case. Two cases with one sign are taken to show one change."""
OWN_ON_A_TERMINAL = ("permissionMode", "background")
"""Facts whose default on a terminal does not change together with that under `-p`."""


def walk(releases: list[str], is_at_hand: Callable[[str], bool]) -> Iterator[str]:
    """Each release, in the order of a binary search. One that needs no download goes first."""
    if not releases:
        return
    middle = len(releases) // 2
    index = min(range(len(releases)), key=lambda i: (not is_at_hand(releases[i]), abs(i - middle)))
    yield releases[index]
    yield from walk(releases[index + 1 :], is_at_hand)
    yield from walk(releases[:index], is_at_hand)


@dataclass(frozen=True)
class Gap:
    """Two releases on which a case was recorded, with none between."""

    old: tuple[int, ...]
    new: tuple[int, ...]

    def holds(self, release: str) -> bool:
        return self.old < install.order(release) < self.new

    def covers(self, other: "Gap") -> bool:
        return self.old <= other.old and other.new <= self.new


def witnesses(entries: list[Entry], short: Entry, release: str) -> list[Entry]:
    """One case for each change that may have come before or after `release`."""
    showing: dict[Sign, list[tuple[Gap, Entry]]] = defaultdict(list)
    cheapest_first = sorted(entries, key=lambda entry: len(entry.case.get("calls", [])))
    for old, new, entry, change in boundaries(cheapest_first, short):
        for sign in signs(entry, change):
            showing[sign].append((Gap(install.order(old), install.order(new)), entry))
    chosen = (witness(sightings, release) for sightings in showing.values())
    return list(dict.fromkeys(entry for entry in chosen if entry and entry is not short))


def witness(sightings: list[tuple[Gap, Entry]], release: str) -> Entry | None:
    """The case that has come closest to one change, if `release` would bring it closer."""
    gaps = {gap for gap, _ in sightings}
    narrowest = {gap for gap in gaps if not any(gap.covers(other) for other in gaps - {gap})}
    return next(
        (entry for gap, entry in sightings if gap in narrowest and gap.holds(release)), None
    )


def own_changes(entry: Entry, short: Entry, old: str, new: str) -> list[Change]:
    if old not in short.history or new not in short.history:
        return list(history.changes(entry.history[old], entry.history[new]))
    if release_data.is_survey(entry):
        was, now = (
            survey.facts(entry.case, entry.history[r], short.history[r]) for r in (old, new)
        )
        return list(history.changes(was, now))
    in_short = history.changes(short.history[old], short.history[new])
    located = {sign for change in in_short for sign in signs(short, change)}
    found = history.changes(entry.history[old], entry.history[new])
    return [
        change for change in found if is_observed(change) and not signs(entry, change) <= located
    ]


def is_observed(change: Change) -> bool:
    """A launch's permission mode is left out where it could not be seen, which is no change."""
    return change.path[-1:] != ("permissionMode",) or ABSENT not in (change.old, change.new)


def signs(entry: Entry, change: Change) -> set[Sign]:
    """A list gives a sign for each item that came or went."""
    fact = str(change.path[-1]) if change.path else ""
    if change.path[:1] in (("models",), ("agents",), ()) or isinstance(change.old, dict):
        # Whether a file loads, or a call runs, turns on too many things to speak for another case.
        return {(str(entry), change.pointer)}
    if fact in OWN_ON_A_TERMINAL and entry.case.get("interactive"):
        fact += " on a terminal"
    if isinstance(change.old, list) and isinstance(change.new, list):
        gained = {(fact, "+", str(item)) for item in change.new if item not in change.old}
        lost = {(fact, "-", str(item)) for item in change.old if item not in change.new}
        return gained | lost or {(fact, "order")}
    return {(fact, *(json.dumps(value, default=str) for value in (change.old, change.new)))}


def boundaries(entries: list[Entry], short: Entry) -> Iterator[tuple[str, str, Entry, Change]]:
    """Each change of each case, with the last recorded release before it and the first after."""
    for entry in entries:
        for old, new in pairwise(sorted(entry.history, key=install.order)):
            if entry is short:
                every = history.changes(entry.history[old], entry.history[new])
                found = list(filter(is_observed, every))
            else:
                found = own_changes(entry, short, old, new)
            yield from ((old, new, entry, change) for change in found)
