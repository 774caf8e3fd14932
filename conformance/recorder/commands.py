"""What each command does. Each returns whether all went well."""

import sys
from collections.abc import Iterable
from pathlib import Path

from recorder import cases, score
from recorder.cases import Json
from recorder.digest import UnobservableError
from recorder.generate.reading import is_mutable
from recorder.record import Recorder, write_whole
from recorder.shrink import shrink

SHOWN = 3
"""How many differences of one case are printed."""


def record(recorder: Recorder) -> bool:
    given = cases.parse(sys.stdin, "stdin")
    count = 0
    for case in recorder.record_all(given):
        print(cases.dump([case]), end="", flush=True)
        count += 1
    return count == len(given)


def update(recorder: Recorder, paths: list[Path]) -> bool:
    """Records the files again and prints what changed. A case that fails stays as it was."""
    changed = failed = total = 0
    for path in paths:
        before = cases.read(path)
        fresh = {case["id"]: case for case in recorder.record_all(before)}
        after = []
        for old in before:
            new = fresh.get(old["id"], old)
            changes = list(score.differences(old.get("expected"), new.get("expected")))
            for change in changes:
                print(f"{path.name} {old['id']}: {change}")
            after.append(new if changes else old)
            changed += bool(changes)
        if after != before:
            write_whole(path, cases.dump(after).encode())
        failed += len(before) - len(fresh)
        total += len(before)
    print(f"{changed} of {total} cases changed; {failed} could not be recorded")
    return failed == 0


def compare(predictor: str, paths: list[Path]) -> bool:
    recorded = [{**c, "id": f"{p.name} {c['id']}"} for p in paths for c in cases.read(p)]
    agree = wrong = 0
    for case, prediction in zip(recorded, score.predict(predictor, recorded), strict=True):
        agree += not disagrees(case, prediction)
        if fault := score.wrong_verdict(case, prediction):
            print(f"{case['id']}: verdict: {fault}")
            wrong += 1
    judged = sum(score.works(case) is not None for case in recorded)
    print(f"{agree} of {len(recorded)} predictions agree;", end=" ")
    print(f"{judged - wrong} of {judged} verdicts are right")
    return agree == len(recorded) and wrong == 0


def differential(
    recorder: Recorder, predictor: str, workspaces: list[Json], to_shrink: int
) -> bool:
    recorded = list(recorder.record_all(workspaces))
    pairs = zip(recorded, score.predict(predictor, recorded), strict=True)
    failing = [case for case, prediction in pairs if disagrees(case, prediction)]
    for case in failing[:to_shrink]:
        print(cases.dump([smallest(recorder, predictor, case)]), end="", flush=True)
    launches = sum(len(case["expected"].get("launches", [])) for case in recorded)
    print(f"{len(recorded) - len(failing)} of {len(recorded)} workspaces agree", end=" ")
    print(f"({launches} calls); {len(workspaces) - len(recorded)} could not be recorded")
    return bool(recorded) and not failing


def mutable_texts(corpus: Iterable[Path]) -> list[str]:
    """The agent files in `corpus`: Markdown files, or JSON Lines of workspaces."""
    texts: list[object] = []
    for path in sorted(corpus):
        if path.suffix == ".jsonl":
            texts += [text for case in cases.read(path) for text in case["files"].values()]
        else:
            texts.append(path.read_text(encoding="utf-8", errors="replace"))
    return [text for text in texts if isinstance(text, str) and is_mutable(text)]


def disagrees(case: Json, prediction: Json) -> bool:
    found = list(score.differences(case["expected"], prediction))
    for difference in found[:SHOWN]:
        print(f"{case['id']}: {difference}")
    return bool(found)


def smallest(recorder: Recorder, predictor: str, case: Json) -> Json:
    def still_fails(candidate: Json) -> bool:
        try:
            recorded = recorder.record(candidate)
        except UnobservableError:
            return False
        return any(score.differences(recorded["expected"], score.predict(predictor, [recorded])[0]))

    return recorder.record(shrink(case, still_fails))
