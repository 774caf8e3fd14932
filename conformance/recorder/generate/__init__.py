"""Random workspaces for the differential test. A seed always gives the same workspace."""

from recorder.cases import Json
from recorder.generate import reading, setup
from recorder.generate.dice import Dice


def workspace(seed: int, corpus: list[str]) -> Json:
    """`corpus` holds real agent files to mutate; without any, our own ingredients stand in."""
    dice = Dice(seed)
    roll = dice.random()
    if roll < 0.15 and corpus:
        return {"id": f"mutated-{seed}", **reading.mutated(dice, corpus)}
    if roll < 0.35:
        return {"id": f"reading-{seed}", **reading.odd_files(dice)}
    return {"id": f"setup-{seed}", **setup.whole(dice)}
