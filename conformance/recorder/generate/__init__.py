"""Random workspaces for the differential test. A seed always gives the same workspace."""

from collections.abc import Callable
from importlib import import_module

from recorder.cases import Json
from recorder.generate import policies, reading, routes, setup, teams
from recorder.generate.dice import Dice


def workspace(seed: int, corpus: list[str]) -> Json:
    """`corpus` holds real agent files to mutate; without any, our own ingredients stand in."""
    dice = Dice(seed)
    roll = dice.random()
    if roll < 0.15 and (mutable := list(filter(reading.is_mutable, corpus))):
        return {"id": f"mutated-{seed}", **reading.mutated(dice, mutable)}
    if roll < 0.35:
        return {"id": f"reading-{seed}", **reading.odd_files(dice)}
    return {"id": f"setup-{seed}", **setup.whole(dice)}


def of_uses(seed: int, corpus: list[str]) -> Json:
    """A permission set-up, with uses of tools by a subagent."""
    made: Json = import_module("recorder.generate.uses").workspace(Dice(seed), corpus)
    return {"id": f"uses-{seed}", **made}


def of_routes(seed: int, _corpus: list[str]) -> Json:
    """A subagent among skills, hooks, modules and servers, with uses of tools."""
    return {"id": f"routes-{seed}", **routes.workspace(Dice(seed))}


def of_teams(seed: int, _corpus: list[str]) -> Json:
    """Definitions that each run as a subagent and as a teammate."""
    return {"id": f"teams-{seed}", **teams.workspace(Dice(seed))}


def of_policies(seed: int, _corpus: list[str]) -> Json:
    """Agents under limits on models, effort, tools, skills and servers."""
    return {"id": f"policies-{seed}", **policies.workspace(Dice(seed))}


KINDS: dict[str, Callable[[int, list[str]], Json]] = {
    "launches": workspace,
    "uses": of_uses,
    "routes": of_routes,
    "teams": of_teams,
    "policies": of_policies,
}
"""What the differential test can try, each with its generator."""
