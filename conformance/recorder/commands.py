"""What each command does. Each returns whether all went well."""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from recorder import cases, history, score
from recorder.cases import Json
from recorder.digest import UnobservableError
from recorder.record import Recorder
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


def compare(predictor: str, paths: list[Path]) -> bool:
    """Compares each case on each release that it was recorded on."""
    recorded = [
        {**case, "id": f"{path.name} {case['id']} on {case['claudeCode']}"}
        for path in paths
        for stored in cases.read(path)
        for case in history.on_each_release(stored)
    ]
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


def comfort(recorder: Recorder, predictor: str, workspaces: list[Json]) -> bool:
    """Looks for what runs although we say that it cannot. An answer of `unknown` is no fault."""
    recorded = list(recorder.record_all(workspaces))
    answers: Counter[str] = Counter()
    faults = 0
    for case, prediction in zip(recorded, score.predict(predictor, recorded), strict=True):
        for fault in score.false_comfort(case, prediction):
            print(f"{case['id']}: {fault}")
            faults += 1
        for seen, said in score.outcomes(case, prediction):
            answers["right" if seen == said else "unknown" if said == "unknown" else "wrong"] += 1
    marked = sum("marks" in case for case in recorded)
    print(f"{faults} things ran that we rule out, in {len(recorded)} workspaces", end=" ")
    print(f"({marked} with code that ran by itself); of the uses, {dict(answers)}")
    return bool(recorded) and not faults


def corpus_texts(corpus: Iterable[Path]) -> list[str]:
    """The text of each file, or of each file of the workspaces in a file of JSON Lines."""
    texts: list[object] = []
    for path in sorted(corpus):
        if path.suffix == ".jsonl":
            texts += [text for case in cases.read(path) for text in case["files"].values()]
        else:
            texts.append(path.read_text(encoding="utf-8", errors="replace"))
    return [text for text in texts if isinstance(text, str)]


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
