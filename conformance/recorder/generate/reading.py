"""Workspaces that try how files are read: many odd files in a default session."""

import re

from recorder.cases import Json
from recorder.generate import agent
from recorder.generate.dice import Dice

FILES = 36
CALLS = 8
MUTANTS = 10


def odd_files(dice: Dice) -> Json:
    names = [f"n{index}" for index in range(FILES)]
    return placed(dice, {name: odd_file(dice, name) for name in names})


def mutated(dice: Dice, corpus: list[str]) -> Json:
    """Real frontmatter with a few slips. Each gets a name of ours, so that no two tie."""
    texts = {}
    for index, text in enumerate(dice.sample(corpus, min(MUTANTS, len(corpus)))):
        head = text[: text.find("\n---", 3) + 1]
        lines = re.sub(r"(?m)^name:.*$", f"name: n{index}", head).splitlines()[1:]
        for _ in range(dice.randint(1, 3)):
            lines = slip(dice, lines or [""])
        texts[f"n{index}"] = framed(dice, lines)
    return placed(dice, texts)


def is_mutable(text: str) -> bool:
    """Whether a real file has frontmatter, and none that would run a command or start a server."""
    head, closed, _ = text.partition("\n---")
    return bool(closed) and text.startswith("---") and not re.search("hooks|mcpServers", head)


def placed(dice: Dice, texts: dict[str, str]) -> Json:
    plugin = dice.chance(0.25)
    folder, prefix = ("plugins/pack/agents", "pack:") if plugin else ("project/.claude/agents", "")
    called = dice.sample(list(texts), min(CALLS, len(texts)))
    return {
        "files": {f"{folder}/{name}.md": text for name, text in texts.items()},
        "args": ["--plugin-dir", "{root}/plugins/pack"] if plugin else [],
        "calls": [{"agent": prefix + name, "background": False} for name in called],
    }


def odd_file(dice: Dice, name: str) -> str:
    if dice.chance(0.08):
        name = dice.pick("fields.odd_names").format(name)
    pairs = [("name", name), ("description", description(dice)), *agent.fields(dice, 0.04)]
    lines = [
        key + (dice.pick("yaml.separators") if dice.chance(0.02) else ": ") + value
        for key, value in pairs
    ]
    lines += dice.some("yaml.strays", 0, dice.choice([0, 1, 2]))
    if dice.chance(0.4):
        dice.shuffle(lines)
    return framed(dice, lines)


def framed(dice: Dice, lines: list[str]) -> str:
    opening = dice.pick("yaml.openings") if dice.chance(0.06) else "---\n"
    closing = dice.pick("yaml.closings") if dice.chance(0.08) else "\n---\n"
    body = dice.pick("yaml.bodies") if dice.chance(0.2) else "Do the work.\n"
    text: str = opening + "\n".join(lines) + closing + body
    share_of_crlf = dice.choices([0, 1, 0.5], weights=[13, 6, 1])[0]
    return re.sub("\n", lambda _: "\r\n" if dice.chance(share_of_crlf) else "\n", text)


def phrase(dice: Dice) -> str:
    text: str = dice.pick("yaml.openers") if dice.chance(0.25) else ""
    text += str(dice.pick("yaml.words"))
    for _ in range(dice.randint(0, 3)):
        mark = dice.pick("yaml.marks") if dice.chance(0.5) else " "
        text += str(mark + dice.pick("yaml.words"))
    closer: str = dice.pick("yaml.closers") if dice.chance(0.15) else ""
    return text + closer


def continuation(dice: Dice) -> str:
    """Further lines of a value, mostly indented alike."""
    usual = dice.pick("yaml.indents")
    return "".join(
        dice.choice(["\n", "\n", "\n", "\n\n"])
        + (dice.pick("yaml.indents") if dice.chance(0.15) else usual)
        + phrase(dice)
        for _ in range(dice.randint(1, 3))
    )


def description(dice: Dice) -> str:
    quote = dice.choice("'\"")
    styles = [
        phrase(dice),
        quote + phrase(dice) + quote,
        quote + phrase(dice) + continuation(dice) + quote,
        phrase(dice) + continuation(dice),
        continuation(dice),
        dice.pick("yaml.block_headers") + continuation(dice),
        dice.pick("yaml.scalars"),
    ]
    return str(dice.choices(styles, weights=[10, 3, 1, 2, 1, 3, 1])[0])


def slip(dice: Dice, lines: list[str]) -> list[str]:
    """One edit of the kind that people make by hand."""
    index = dice.randrange(len(lines))
    line = lines[index]
    at = dice.randint(0, len(line))
    key, colon, value = line.partition(": ")
    edits = [
        [line[:at] + dice.pick("yaml.marks") + line[at:]],
        [line[:at] + line[at + 1 :]],
        [line[:at], dice.pick("yaml.indents") + line[at:]],
        [line + dice.pick("yaml.closers")],
        [key + colon + dice.pick("yaml.openers") + value],
        [key + colon + value.strip("\"'[]")],
        [f'{key}{colon}"{value}"'],
        [dice.pick("yaml.indents") + line.lstrip()],
        [line, dice.pick("yaml.strays")],
        [line, *(f"{key}: {value}" for key, value in agent.fields(dice, 0.1))],
        [line, line],
        [],
    ]
    return [*lines[:index], *dice.choice(edits), *lines[index + 1 :]]
