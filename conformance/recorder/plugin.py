"""Installs this repository's plugin in the real Claude Code, and reads what then reaches the model.

Each session runs on the same disk, so the later ones have what the first one installed.
"""

import json
import shlex
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from recorder import install, sandbox
from recorder.cases import Json, RecorderError
from recorder.digest import use_outcome
from recorder.inside.model import use_tag
from recorder.record import Recorder

MARKETPLACE = "a copy of whichagent"
PROGRAMS = "my programs"
PROJECT = "project/my shop"
AGENT = f"{{root}}/{PROJECT}/.claude/agents/code reviewer.md"
WITH_MISTAKE = (
    "---\nname: reviewer\ndescription: Use after a change\nallowed-tools: Read\n---\nOne."
)
FINDING = "`allowed-tools` is ignored"
FROM_HOOK = "PostToolUse:"
"""Claude Code starts what it passes on from such a hook with this, be it context or an error."""
CASE: Json = {
    "cwd": PROJECT,
    "files": {
        "home/.claude/agents/writer.md": "---\nname: writer\ndescription: Writes\n---\nWrite."
    },
    "args": ["--permission-mode", "bypassPermissions"],
}


@dataclass(frozen=True)
class Session:
    """One run, in which an agent makes some uses of tools."""

    raw: Json

    @property
    def requests(self) -> list[Json]:
        return [request["body"] for request in self.raw["requests"] if request["agent_id"]]

    def after(self, use: int) -> str:
        """What the model's next request adds to the conversation, after the use at this index."""
        if use_outcome(self.raw, self.requests, use_tag("0", use)) != "runs":
            raise RecorderError(f"use {use} did not run")
        messages = self.requests[use + 1]["messages"]
        own = max(at for at, message in enumerate(messages) if message["role"] == "assistant")
        return json.dumps(messages[own + 1 :])

    def has_hook_error(self) -> bool:
        return any(event.get("outcome") == "error" for event in self.raw["events"])


@dataclass(frozen=True)
class Machine:
    root: Path
    claude: Path

    def session(self, uses: list[Json]) -> Session:
        case = {
            **CASE,
            "args": [*CASE["args"], "--include-hook-events"],
            "env": {"PATH": f"{{root}}/{PROGRAMS}:/usr/bin:/bin"},
            "calls": [{"agent": "writer", "background": False, "uses": uses}],
        }
        return Session(sandbox.run_on(self.root, case, self.claude))


def prove(recorder: Recorder, command: Path) -> bool:
    """Prints each claim with whether it holds, and returns whether all do."""
    claude = recorder.binary or install.claude_code(recorder.release)
    with tempfile.TemporaryDirectory() as folder:
        machine = Machine(Path(folder), claude)
        sandbox.lay_out(CASE, machine.root)
        for part in (".claude-plugin", "plugin"):
            shutil.copytree(install.PROJECT / part, machine.root / MARKETPLACE / part)
        program = machine.root / PROGRAMS / "whichagent"
        program.parent.mkdir()

        claims = installs(machine) | stays_out_of_the_way(machine, "is missing")
        program.write_text("#!/bin/sh\necho broken >&2\nexit 2\n")
        program.chmod(0o755)
        claims |= stays_out_of_the_way(machine, "fails")
        shutil.copy(command, program)
        claims |= reports(machine)
    for claim, holds in claims.items():
        print("holds" if holds else "FAILS", claim)
    return all(claims.values())


def installs(machine: Machine) -> dict[str, bool]:
    marketplace = shlex.quote(sandbox.ROOT + MARKETPLACE)
    steps = (
        f"validate {marketplace}",
        f"marketplace add {marketplace}",
        "install whichagent@whichagent",
    )
    command = " && ".join(f"/opt/claude plugin {step}" for step in steps)
    said = machine.session([{"tool": "Bash", "input": {"command": f"{command}; echo status $?"}}])
    return {"The marketplace is valid, and its plugin installs.": "status 0" in said.after(0)}


def stays_out_of_the_way(machine: Machine, why: str) -> dict[str, bool]:
    """The file is larger than a pipe's buffer, so the hook ends before it has all its input."""
    path = AGENT.replace("code reviewer", why)
    session = machine.session([write(path, WITH_MISTAKE + "\nMore." * 20_000)])
    is_quiet = FROM_HOOK not in session.after(0) and not session.has_hook_error()
    (machine.root / path.removeprefix("{root}/")).unlink()
    return {f"If the command {why}, the write goes through and nobody sees an error.": is_quiet}


def reports(machine: Machine) -> dict[str, bool]:
    session = machine.session(
        [
            write(AGENT, WITH_MISTAKE),
            edit(AGENT, "One.", "Two."),
            edit(AGENT, "allowed-tools: Read", "tools: Read\nmodel: sonet"),
            write(f"{{root}}/{PROJECT}/notes.md", WITH_MISTAKE),
            {"tool": "Skill", "input": {"skill": "whichagent:ask"}},
        ]
    )
    return {
        "A written agent's mistake is in the model's next request.": FINDING in session.after(0),
        "An edit that adds no mistake brings nothing.": FROM_HOOK not in session.after(1),
        "An edit's new mistake is in the next request.": "unknown-model" in session.after(2),
        "Another file brings nothing.": FROM_HOOK not in session.after(3),
        "The skill loads.": "whichagent explain NAME" in session.after(4),
    }


def write(path: str, content: str) -> Json:
    return {"tool": "Write", "input": {"file_path": path, "content": content}}


def edit(path: str, old: str, new: str) -> Json:
    return {"tool": "Edit", "input": {"file_path": path, "old_string": old, "new_string": new}}
