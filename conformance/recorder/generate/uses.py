"""Random permission set-ups, each with uses of tools by one subagent."""

import json
import re
from collections.abc import Sequence

from recorder.cases import Json
from recorder.generate.dice import Dice, ingredients

USES = 30
"""How many uses a workspace has."""
EFFECTS = ("allow", "ask", "deny")
MANAGED = "managed/managed-settings.json"
AGENT_RULE = re.compile(r"(Agent|Task|\*)(\(|$)")
"""A rule that could keep the subagent from launching."""


def workspace(dice: Dice, corpus: Sequence[str] = ()) -> Json:
    """`corpus` holds real settings files. Only their rules are used, and never as commands."""
    settings: dict[str, Json] = {
        path: {"permissions": own_rules(dice)} for path in dice.some("uses.settings_files", 1, 2)
    }
    if corpus and dice.chance(0.4):
        settings[dice.pick("uses.settings_files")] = {"permissions": real_rules(dice, corpus)}
    if dice.chance(0.1):
        dice.choice(list(settings.values()))["permissions"]["additionalDirectories"] = ["../shared"]
    # No launch can be seen while the classifier of `auto` mode reviews a plan.
    settings.setdefault(MANAGED, {})["useAutoModeDuringPlan"] = False

    field = dice.pick("uses.fields") if dice.chance(0.35) else ""
    files = dict.fromkeys(ingredients("uses.files"), "a\n")
    files["project/.claude/agents/worker.md"] = (
        f"---\nname: worker\ndescription: Does one job\n{field}\n---\nWork."
    )
    uses = [use(dice, number) for number in range(USES)]
    return {
        "files": files | {path: json.dumps(keys) for path, keys in settings.items()},
        "args": flags(dice),
        "mcp": {"db": ["query", "drop"]},
        "trusted": dice.chance(0.9),
        "calls": [{"agent": "worker", "background": dice.chance(0.5), "uses": uses}],
    }


def own_rules(dice: Dice) -> Json:
    """Bare tools are left out of `deny` mostly, since they leave nothing to decide."""
    rules = {
        "allow": dice.some("uses.rules", 0, 14),
        "ask": dice.some("uses.rules", 0, 2),
        "deny": dice.some("uses.rules", 0, 5),
    }
    if dice.chance(0.7):
        rules["deny"] = [rule for rule in rules["deny"] if rule not in {"Bash", "Bash(*)"}]
    return rules


def real_rules(dice: Dice, corpus: Sequence[str]) -> Json:
    permissions = json.loads(dice.choice(corpus)).get("permissions", {})
    return {
        effect: [rule for rule in permissions.get(effect, []) if not AGENT_RULE.match(str(rule))]
        for effect in EFFECTS
    }


def flags(dice: Dice) -> list[str]:
    args = []
    if dice.chance(0.4):
        args += ["--permission-mode", dice.pick("uses.modes")]
    if dice.chance(0.1):
        args += ["--add-dir", "{root}/shared"]
    if dice.chance(0.2):
        args += ["--allowedTools", *dice.some("uses.rules", 1, 4)]
    if dice.chance(0.1):
        args += ["--disallowedTools", *dice.some("uses.rules", 1, 2)]
    return args


def use(dice: Dice, number: int) -> Json:
    """Files are only made anew: changing one that was not read fails before any check."""
    roll = dice.random()
    new = f"{{root}}/{dice.pick('uses.folders')}/new{number}{dice.pick('uses.endings')}"
    if roll < 0.10:
        return {"tool": "Read", "input": {"file_path": "{root}/" + dice.pick("uses.files")}}
    if roll < 0.19:
        return {"tool": "Write", "input": {"file_path": new, "content": "x"}}
    if roll < 0.22:
        return {"tool": "Edit", "input": {"file_path": new, "old_string": "", "new_string": "x"}}
    if roll < 0.25:
        return {"tool": dice.choice(["mcp__db__query", "mcp__db__drop"]), "input": {}}
    return {"tool": "Bash", "input": {"command": filled(dice, command(dice))}}


def command(dice: Dice) -> str:
    roll = dice.random()
    if roll < 0.50:
        return simple(dice)
    if roll < 0.58:
        return f"{dice.pick('uses.prefixes')} {simple(dice)}"
    if roll < 0.68:
        return f"{simple(dice)} {dice.pick('uses.suffixes')}"
    if roll < 0.78:
        return f"{simple(dice)} | {dice.pick('uses.filters')}"
    if roll < 0.89:
        return simple(dice) + str(dice.pick("uses.joints")) + simple(dice)
    return str(dice.pick("uses.frames")).replace("COMMAND", simple(dice))


def simple(dice: Dice) -> str:
    shelf = dice.choices(["reading", "git", "editing", "building"], weights=[4, 3, 2, 2])[0]
    return str(dice.pick(f"uses.{shelf}"))


def filled(dice: Dice, template: str) -> str:
    return re.sub(r"FILE|FOLDER|NEW", lambda slot: dice.pick(f"uses.{slot[0]}"), template)
