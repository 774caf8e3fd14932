"""Seeded choices among the ingredients, which are data in the TOML files beside this one."""

import random
import tomllib
from pathlib import Path
from typing import Any

INGREDIENTS: dict[str, Any] = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in Path(__file__).parent.glob("*.toml")
}


class Dice(random.Random):
    """A shelf is named by its file and key, as in `yaml.words`."""

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, shelf: str) -> Any:
        return self.choice(ingredients(shelf))

    def some(self, shelf: str, least: int, most: int) -> list[Any]:
        return self.sample(ingredients(shelf), self.randint(least, most))


def ingredients(shelf: str) -> Any:
    file, key = shelf.split(".")
    return INGREDIENTS[file][key]
