"""Random agent definitions: their fields, as a file or as JSON."""

from recorder.cases import Json
from recorder.generate.dice import Dice, ingredients


def tool_names(dice: Dice, most: int) -> list[str]:
    shelves = ("fields.common_tools", "fields.odd_tools")
    return [dice.pick(dice.choice(shelves)) for _ in range(dice.randint(1, most))]


def tool_list(dice: Dice, names: list[str]) -> str:
    """The names, in one of the ways that people write a list."""
    return dice.choices(
        [
            ", ".join(names),
            " ".join(names),
            f"[{', '.join(names)}]",
            "[" + ", ".join(f'"{name}"' for name in names) + "]",
            "".join(f"\n  - {name}" for name in names),
            f'"{",".join(names)}"',
            dice.pick("yaml.scalars"),
        ],
        weights=[10, 2, 2, 3, 3, 1, 1],
    )[0]


def fields(dice: Dice, density: float) -> list[tuple[str, str]]:
    """Optional fields with their YAML; `density` is the chance of each."""
    chosen = [
        (key, dice.choice(values))
        for key, values in ingredients("fields.values").items()
        if dice.chance(density * {"model": 2.5, "effort": 2, "isolation": 0.4}.get(key, 1))
    ]
    if dice.chance(0.6):
        chosen.append(("tools", tool_list(dice, tool_names(dice, 6))))
    if dice.chance(density * 2):
        chosen.append(("disallowedTools", tool_list(dice, tool_names(dice, 3))))
    return chosen


def plain_file(dice: Dice, name: str, place: str) -> str:
    """A file that is framed as it should be, and says where it lies."""
    pairs = [("name", name), ("description", f"Kept in {place}"), *fields(dice, 0.16)]
    dice.shuffle(pairs)
    head = "".join(f"{key}: {value}\n" for key, value in pairs)
    text = f"---\n{head}---\n\nWork from {place}.\n"
    return text.replace("\n", "\r\n") if dice.chance(0.1) else text


def json_definition(dice: Dice) -> Json:
    definition: Json = {"description": "Given as a flag", "prompt": "Work from the flag."}
    for key, values in ingredients("fields.json").items():
        if dice.chance(0.18):
            definition[key] = dice.choice(values)
    for key, chance in (("tools", 0.5), ("disallowedTools", 0.25)):
        if dice.chance(chance):
            definition[key] = tool_names(dice, 5)
    if dice.chance(0.03):
        key, values = dice.choice(list(ingredients("fields.bad_json").items()))
        definition[key] = dice.choice(values)
    return definition
