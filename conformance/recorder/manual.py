"""Reads the names in the indexes of a copy of Claude Code's manual.

An index is a table with the names in its first column. It is known by a name that it is sure to
hold, since its heading and its columns differ between editions and languages.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from recorder.cases import RecorderError
from recorder.catalogue import KINDS, Names

KEY = r"\$?[a-z][\w-]*(\.[\w-]+)*"
CAPITALISED = r"[A-Z][A-Za-z0-9]+"
MANIFEST_SIGNS = "`(keywords|lspServers)`"
MARKETPLACE_SIGNS = r"`(owner|\$schema|source|category|lspServers)`"
LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
RULE = re.compile(r"\|[ :|-]+")


@dataclass(frozen=True)
class Index:
    kind: str
    page: str
    sign: str
    """A pattern that the first column of the index holds, and that of no other table there."""
    name: str = KEY


INDEXES = (
    Index("settings", "settings-reference.md", r"\bavailableModels\b|settings-reference#"),
    Index("variables", "env-vars.md", r"\bANTHROPIC_API_KEY\b", r"[A-Za-z_]\w*"),
    Index("flags", "cli-reference.md", r"--add-dir\b", r"--?[A-Za-z][\w-]*"),
    Index("events", "hooks.md", "`SessionStart`", CAPITALISED),
    Index("tools", "tools-reference.md", "`WebFetch`", CAPITALISED),
    Index("fields", "sub-agents.md", "`disallowedTools`"),
    Index("pluginKeys", "plugins-reference.md", MANIFEST_SIGNS),
    Index("pluginKeys", "plugins/manifest-reference.md", MANIFEST_SIGNS),
    Index("pluginKeys", "plugin-marketplaces.md", MARKETPLACE_SIGNS),
    Index("pluginKeys", "plugins/marketplace-reference.md", MARKETPLACE_SIGNS),
    Index("skillFields", "skills.md", "`allowed-tools`"),
)
"""Editions differ in where they describe plugins, so a copy has only some of these pages."""


def names(folder: Path) -> Names:
    """A kind whose page the copy lacks is empty."""
    found: Names = {kind: set() for kind in KINDS}
    pages: dict[str, Path] = {}
    for index in INDEXES:
        page = folder / index.page
        if page.is_file():
            pages[index.kind] = page
            found[index.kind] |= names_in(page.read_text(encoding="utf-8"), index)
    if not pages:
        raise RecorderError(f"{folder} has none of the manual's pages, such as {INDEXES[0].page}")
    for kind, page in pages.items():
        if not found[kind]:
            raise RecorderError(f"{page} has no index that we can read")
    return found


def names_in(page: str, index: Index) -> set[str]:
    return {
        word
        for column in first_columns(page)
        if any(re.search(index.sign, cell) for cell in column)
        for cell in column
        for word in words(cell)
        if re.fullmatch(index.name, word)
    }


def first_columns(page: str) -> Iterator[list[str]]:
    """The first cell of each row below the header, table by table."""
    lines = (line.strip() for line in page.splitlines())
    for is_table, group in groupby(lines, key=lambda line: line.startswith("|")):
        rows = list(group)
        if is_table and len(rows) > 2 and RULE.fullmatch(rows[1]):
            yield [row.split("|")[1] for row in rows[2:]]


def words(cell: str) -> list[str]:
    """The first word of each span of code, or of the cell: a flag is followed by its argument."""
    text = LINK.sub(r"\1", cell)
    return re.findall(r"`([^`\s]+)[^`]*`?", text) or text.replace("\\", "").split()[:1]
