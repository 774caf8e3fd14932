"""Random sessions whose transcripts are read back: nested, background, resumed and refused calls,
forks, teammates, and a branch of the whole session.
"""

import json

from recorder.cases import Json
from recorder.generate.dice import Dice, ingredients

PROJECT = "project/.claude"


def workspace(seed: int) -> Json:
    """Every fourth is on a terminal, which alone has teammates."""
    dice, on_terminal = Dice(seed), seed % 4 == 3
    files = {
        **ingredients("sessions.files"),
        **{f"{PROJECT}/agents/{n}.md": definition(dice, n) for n in ingredients("sessions.names")},
        f"{PROJECT}/settings.json": json.dumps(ingredients("sessions.settings")),
    }
    calls = [call(dice, on_terminal, depth=1) for _ in range(dice.randint(3, 7))]
    for number, each in enumerate(calls):
        if on_terminal and each["agent"] in ingredients("sessions.names") and dice.chance(0.4):
            each["name"] = f"mate-{number}"
        elif each.get("background") is False and dice.chance(0.4):
            each["resume"] = True
    return {
        "id": f"session-{seed}",
        "files": files,
        "args": ["--permission-mode", "default", *dice.pick("sessions.flags")],
        "env": ingredients("sessions.terminal_env") if on_terminal else {},
        "interactive": on_terminal,
        "calls": calls,
        "branch": not on_terminal and dice.chance(0.3),
    }


def definition(dice: Dice, name: str) -> str:
    fields = "".join(dice.pick(f"sessions.{shelf}") for shelf in ("models", "efforts", "tools"))
    about = f"Use when the work calls for a {name}"
    return f"---\nname: {name}\ndescription: {about}\n{fields}---\nWork as {name}.\n"


def call(dice: Dice, on_terminal: bool, depth: int) -> Json:
    """A terminal gets no use that asks, and no nested call, which it may leave unfinished."""
    shelf = "names" if dice.chance(0.65) else "other_callees"
    made: Json = {"agent": dice.pick(f"sessions.{shelf}"), **dice.pick("sessions.call_keys")}
    uses = ingredients("sessions.uses")
    if not on_terminal:
        made["background"] = depth == 1 and dice.chance(0.4)
        uses = [*uses, *ingredients("sessions.uses_that_ask")]
    made["uses"] = dice.choices(uses, k=dice.randint(0, 4))
    if not on_terminal and depth < 3 and made["agent"] != "fork" and dice.chance(0.4):
        made["then"] = call(dice, on_terminal, depth + 1)
    return made
