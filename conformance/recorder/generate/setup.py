"""Workspaces that try a whole set-up: scopes, settings, flags, variables, context and calls."""

import json

from recorder.cases import Json
from recorder.generate import agent, observable, plugins
from recorder.generate.dice import Dice, ingredients


def whole(dice: Dice) -> Json:
    names = dice.some("fields.names", 4, 6)
    case: Json = {
        "files": agent_files(dice, names) | context_files(dice) | settings_files(dice, names),
        "cwd": dice.pick("session.folders"),
        "args": flags(dice, names),
        "env": variables(dice, 0.05),
        "interactive": dice.chance(0.07),
    }
    if dice.chance(0.08):
        case["env"]["CLAUDE_CONFIG_DIR"] = "{root}/conf"
    if dice.chance(0.25):
        servers = ingredients("session.servers")
        case["mcp"] = {name: servers[name] for name in dice.sample(list(servers), 2)}
    if dice.chance(0.08):
        case["git"] = False
    if dice.chance(0.05):
        case["trusted"] = False
    if dice.chance(0.35):
        names += plugins.add(dice, case, names[:3])
    case["calls"] = [call(dice, names, depth=1) for _ in range(dice.randint(4, 6))]
    observable.restrict(dice, case)
    return case


def agent_files(dice: Dice, names: list[str]) -> dict[str, str]:
    """No folder tree gets a name twice, since which of the two wins is unspecified."""
    files = {}
    for index, name in enumerate(names):
        for folder in dict.fromkeys(dice.some("session.agent_folders", 2, 4)):
            path = f"{folder}/{dice.pick('session.subfolders')}agent{index}.md"
            files[path] = agent.plain_file(dice, name, folder)
    return files


def context_files(dice: Dice) -> dict[str, str]:
    paths = dice.some("session.instruction_files", 0, 7)
    skills = ingredients("session.skills")
    return {path: dice.pick("session.instructions") for path in paths} | {
        path: text for path, text in skills.items() if dice.chance(0.6)
    }


def settings_files(dice: Dice, names: list[str]) -> dict[str, str]:
    files = {}
    for path in dice.some("session.settings_files", 0, 3):
        text = json.dumps(settings(dice, names))
        is_spoilt = dice.chance(0.04) and "managed" not in path
        files[path] = observable.COMMENT + text if is_spoilt else text
    return files


def settings(dice: Dice, names: list[str]) -> Json:
    chosen = {
        key: dice.choice(values)
        for key, values in ingredients("session.settings").items()
        if dice.chance(0.12)
    }
    permissions: Json = {}
    if dice.chance(0.35):
        permissions["deny"] = dice.some("session.denied", 1, 3)
    if dice.chance(0.12):
        permissions["defaultMode"] = dice.pick("session.default_modes")
    if dice.chance(0.04):
        chosen["agent"] = dice.choice(names)
    env = variables(dice, 0.018)
    env.pop(observable.RACING_VARIABLE, None)
    return {**chosen, "permissions": permissions, "env": env}


def variables(dice: Dice, density: float) -> dict[str, str]:
    return {
        name: dice.choice(values)
        for name, values in ingredients("session.variables").items()
        if dice.chance(density * (3 if name == "CLAUDE_CODE_SUBAGENT_MODEL" else 1))
    }


def flags(dice: Dice, names: list[str]) -> list[str]:
    chosen = dice.some("session.flags", 0, 3)
    if dice.chance(0.12):
        chosen.append(["--disallowedTools", *dice.some("session.denied", 1, 2)])
    if dice.chance(0.25):
        definitions = {name: agent.json_definition(dice) for name in dice.sample(names, 2)}
        chosen.append(["--agents", json.dumps(definitions)])
    if dice.chance(0.08):
        chosen.append(["--agent", dice.choice(names)])
    return [word for flag in chosen for word in flag]


def call(dice: Dice, names: list[str], depth: int) -> Json:
    name = dice.choice(names) if dice.chance(0.85) else dice.pick("session.built_ins")
    if dice.chance(0.05):
        name = dice.choice([name.upper(), name.replace("-", " "), name.rpartition(":")[2]])
    options = (
        ("agent", 0.98, name),
        ("background", 0.6, dice.chance(0.15)),
        ("model", 0.15, dice.pick("session.call_models")),
        ("effort", 0.1, dice.pick("session.call_efforts")),
        ("isolation", 0.03, "worktree"),
    )
    made = {key: value for key, chance, value in options if dice.chance(chance)}
    if depth < 4 and dice.chance(0.2 if depth == 1 else 0.4):
        made["then"] = call(dice, names, depth + 1)
    return made
