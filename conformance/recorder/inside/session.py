"""Drives Claude Code, under `-p` or on a terminal, and collects what it reports."""

import json
import os
import pty
import select
import subprocess
import threading
import time
from pathlib import Path

from recorder.cases import Json
from recorder.inside.model import MAIN_PROMPT, Model

OUT = Path("/out")
CLAUDE = "/opt/claude"
DEADLINE = 300
"""Seconds for a whole `-p` run."""
PATIENCE = 60
"""Seconds of silence after which a terminal session counts as over."""
WRITING = 4
"""Seconds of silence after which its transcripts have reached the disk."""
DECLINED = "The recorder declines each question"


def run(job: Json, model: Model, base_url: str) -> Json:
    """One session, from start to end."""
    env = {
        "HOME": "/case/home",
        "PATH": "/usr/bin:/bin",
        "ANTHROPIC_API_KEY": "placeholder",
        "ANTHROPIC_BASE_URL": base_url,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "ENABLE_TOOL_SEARCH": "false",
        **job["env"],
    }
    hooks = {"SubagentStop": saving_hook("stop"), "UserPromptSubmit": saving_hook("prompt")}
    if job["interactive"] and any(map(uses_tools, job["calls"] or [])):
        hooks["PermissionRequest"] = declining_hook()
    args = ["--settings", json.dumps({"hooks": hooks}), *job["args"]]
    drive = on_terminal if job["interactive"] else headless
    return {
        **drive(args, env, job["cwd"], model),
        "members": team_members(),
        "stops": hook_inputs("stop"),
        "mode": next((given.get("permission_mode") for given in hook_inputs("prompt")), None),
    }


def uses_tools(call: Json) -> bool:
    return "uses" in call or "loop" in call or ("then" in call and uses_tools(call["then"]))


def saving_hook(name: str) -> list[Json]:
    """A hook that saves its input, which alone tells an agent's permission mode."""
    part = f"{OUT}/part.$$"
    command = f"cat > {part} && test -s {part} && mv {part} {OUT}/{name}.$$.json"
    return [{"hooks": [{"type": "command", "command": command}]}]


def declining_hook() -> list[Json]:
    """A hook that turns down each question, which would otherwise wait on the terminal."""
    decision = {"behavior": "deny", "message": DECLINED}
    answer = {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": decision}}
    return [{"hooks": [{"type": "command", "command": f"echo '{json.dumps(answer)}'"}]}]


def team_members() -> list[Json]:
    """The team's own file alone tells which definition a teammate was started from."""
    teams = Path("/case").rglob("teams/*/config.json")
    return [member for team in teams for member in json.loads(team.read_text())["members"]]


def hook_inputs(name: str) -> list[Json]:
    return [json.loads(path.read_text()) for path in sorted(OUT.glob(f"{name}.*.json"))]


def headless(args: list[str], env: dict[str, str], cwd: str, model: Model) -> Json:
    command = [CLAUDE, "-p", MAIN_PROMPT, "--output-format", "stream-json", "--verbose", *args]
    events: list[Json] = []
    with subprocess.Popen(
        command,
        env=env,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as claude:
        timer = threading.Timer(DEADLINE, claude.kill)
        timer.start()
        for line in claude.stdout or []:
            text = line.decode(errors="replace")
            events.append(json.loads(text) if text.startswith('{"') else {"text": text})
            if events[-1].get("subtype") == "init":
                model.offer(events[-1].get("agents", []), events[-1].get("permissionMode"))
    timer.cancel()
    return {"events": events, "cut_short": claude.returncode < 0}


def on_terminal(args: list[str], env: dict[str, str], cwd: str, model: Model) -> Json:
    ours, theirs = pty.openpty()
    screen = b""
    with subprocess.Popen(
        [CLAUDE, MAIN_PROMPT, *args],
        env={**env, "TERM": "xterm"},
        cwd=cwd,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
    ) as claude:
        while claude.poll() is None and not is_over(model):
            if select.select([ours], [], [], 0.2)[0]:
                screen += os.read(ours, 65536)
        waiting = claude.poll() is None and not model.requests
        claude.kill()
    return {"events": [{"text": screen[-3000:].decode(errors="replace")}], "cut_short": waiting}


def is_over(model: Model) -> bool:
    silence = time.monotonic() - model.last_heard
    is_written = silence > WRITING or not model.lifelike
    return (is_written and model.is_settled(hook_inputs("stop"))) or silence > PATIENCE
