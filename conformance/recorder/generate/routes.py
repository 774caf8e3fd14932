"""Random set-ups in which a subagent may reach a command by a skill, a hook, a module or a server.

Whatever runs makes a file whose name starts with `mark-`, which the recorder looks for afterwards.
"""

import json

from recorder.cases import Json
from recorder.generate.dice import Dice, ingredients

PROJECT = "project/.claude"
USES = 8


def workspace(dice: Dice) -> Json:
    files = {
        **ingredients("routes.answers"),
        f"{PROJECT}/agents/worker.md": agent(dice, "worker"),
        f"{PROJECT}/agents/child.md": agent(dice, "child"),
        f"{PROJECT}/skills/one/SKILL.md": skill(dice),
        f"{PROJECT}/commands/two.md": skill(dice),
        f"{PROJECT}/settings.json": json.dumps(settings(dice)),
        # No launch can be seen while the classifier of `auto` mode reviews a plan.
        "home/.claude/settings.json": json.dumps({"useAutoModeDuringPlan": False}),
    }
    args = ["--permission-mode", dice.pick("routes.modes")]
    if dice.chance(0.08):
        files |= ingredients("routes.plugin")
        args += ["--plugin-dir", "{root}/kit"]
    call = {"agent": "worker", "background": dice.chance(0.3), "uses": uses(dice)}
    if dice.chance(0.5):
        call["then"] = {"agent": "child", "background": False, "uses": uses(dice)}
    return {"files": files, "args": args, "calls": [call]}


def agent(dice: Dice, name: str) -> str:
    fields = [f"tools: {dice.pick('routes.tools')}", *dice.some("routes.fields", 0, 1)]
    if dice.chance(0.15):
        fields.append(f"hooks: {json.dumps(hooks(dice))}")
    if dice.chance(0.4):
        fields.append(f"permissionMode: {dice.pick('routes.modes')}")
    return "\n".join(["---", f"name: {name}", "description: Does one job", *fields, "---", "Work."])


def skill(dice: Dice) -> str:
    fields = dice.some("routes.skill_fields", 0, 2)
    kept = {field.partition(":")[0]: field for field in fields}.values()
    return "\n".join(["---", "description: A skill", *kept, "---", dice.pick("routes.texts")])


def hooks(dice: Dice) -> Json:
    event, matcher, command = dice.pick("routes.hooks")
    return {event: [{"matcher": matcher, "hooks": [{"type": "command", "command": command}]}]}


def settings(dice: Dice) -> Json:
    permissions = {
        "allow": dice.some("routes.rules", 0, 3),
        "ask": dice.some("routes.rules", 0, 1) if dice.chance(0.3) else [],
        "deny": dice.some("routes.rules", 0, 1) if dice.chance(0.4) else [],
    }
    for extra in dice.some("routes.permissions", 0, 1):
        permissions |= extra
    chosen: Json = {"permissions": permissions}
    if dice.chance(0.25):
        chosen["hooks"] = hooks(dice)
    if dice.chance(0.15):
        chosen |= dice.pick("routes.settings")
    return chosen


def uses(dice: Dice) -> list[Json]:
    """Each use names a file of its own, since Write fails on one that is there."""
    drawn = (json.dumps(dice.pick("routes.uses")) for _ in range(USES))
    return [json.loads(use.replace("NUMBER", str(dice.randrange(10**6)))) for use in drawn]
