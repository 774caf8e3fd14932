"""Random terminal sessions with agent teams on, in which each definition is launched twice:
as a subagent, and under a name, which makes it a teammate.
"""

import json

from recorder.cases import Json
from recorder.generate import agent
from recorder.generate.dice import Dice, ingredients

PROJECT = "project/.claude"
NAMES = ("auditor", "scout", "scribe")


def workspace(dice: Dice) -> Json:
    files = {
        **ingredients("teams.files"),
        **{f"{PROJECT}/agents/{name}.md": definition(dice, name) for name in NAMES},
        f"{PROJECT}/settings.json": json.dumps(dice.pick("teams.settings")),
    }
    args = [word for flag in dice.some("teams.flags", 0, 2) for word in flag]
    args += ["--permission-mode", dice.pick("teams.modes")]
    env = {"CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS": "1"}
    for extra in dice.some("teams.variables", 0, 1):
        env |= extra
    types = (*NAMES, dice.pick("teams.other_types"))
    calls = [call for number, name in enumerate(types) for call in pair(dice, name, number)]
    return {"files": files, "args": args, "env": env, "interactive": True, "calls": calls}


def definition(dice: Dice, name: str) -> str:
    """Its `tools` name one that exists, since a terminal is slow to show a subagent with none."""
    fields = dict(agent.fields(dice, 0.16))
    if "tools" in fields:
        fields["tools"] = ", ".join(["Read", *agent.tool_names(dice, 5)])
    head = "".join(f"{key}: {value}\n" for key, value in fields.items())
    return f"---\nname: {name}\ndescription: Does one job\n{head}---\nWork as {name}.\n"


def pair(dice: Dice, name: str, number: int) -> list[Json]:
    """One call without a name and with one. Only the teammate delegates: it waits for its child."""
    call: Json = {"agent": name}
    for extra in dice.some("teams.call_keys", 0, 1) if dice.chance(0.4) else []:
        call |= extra
    named = {**call, "name": f"mate-{number}"}
    if dice.chance(0.3) and "isolation" not in call:
        named["then"] = {"agent": dice.choice(NAMES)}
        if dice.chance(0.15):
            named["then"]["name"] = f"child-{number}"
    return [call, named]
