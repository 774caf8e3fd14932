"""Lays a case out on disk and runs Claude Code on it in bubblewrap, with no network."""

import base64
import json
import subprocess
import tempfile
from pathlib import Path

from recorder.cases import Json, RecorderError

PACKAGE = Path(__file__).parent
PYTHON = "/usr/bin/python3"
ROOT = "/case/"
"""Where the workspace lies, as seen from inside the sandbox."""
MARK = "mark-"
"""A command that runs beside the uses shows it by making a file whose name starts so."""


def run(case: Json, binary: Path, keep: Path | None = None) -> Json:
    """Returns the raw run: Claude Code's requests and events, its hooks' input, and the marks.

    With `keep`, the workspace stays in that folder, with the transcripts of a lifelike model.
    """
    with tempfile.TemporaryDirectory() as folder:
        root = keep or Path(folder, "case")
        lay_out(case, root)
        return run_on(root, case, binary, lifelike=keep is not None)


def run_on(root: Path, case: Json, binary: Path, *, lifelike: bool = False) -> Json:
    """The same on a workspace that is laid out already, and that earlier runs may have changed."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        (out / "job.json").write_text(json.dumps({**job(case), "lifelike": lifelike}))
        done = subprocess.run(bubblewrap(root, out, binary), capture_output=True, check=False)
        if done.returncode != 0:
            raise RecorderError(f"the sandbox failed: {done.stderr.decode(errors='replace')}")
        raw: Json = json.loads((out / "raw.json").read_text())
        return {**raw, "made": sorted(path.name for path in root.rglob(f"{MARK}*"))}


def lay_out(case: Json, root: Path) -> None:
    """Writes the workspace's files, its repository and Claude Code's own state under `root`."""
    for folder in ("home", "project", "managed", case.get("cwd", "project")):
        within(root, folder).mkdir(parents=True, exist_ok=True)
    state = case.get("env", {}).get("CLAUDE_CONFIG_DIR", "").partition("{root}/")[2] or "home"
    files = {f"{state}/.claude.json": json.dumps(saved_state(case)), **case["files"]}
    if case.get("git", True) and not (root / "project/.git").exists():
        make_repository(root / "project")
    for name, content in files.items():
        path = within(root, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))


def within(root: Path, name: str) -> Path:
    path = (root / name).resolve()
    if not path.is_relative_to(root.resolve()):
        raise RecorderError(f"the path {name!r} leaves the workspace")
    return path


def as_bytes(content: str | Json) -> bytes:
    if isinstance(content, dict):
        return base64.b64decode(content["base64"])
    return rooted(content).encode()


def rooted(text: str) -> str:
    return text.replace("{root}/", ROOT)


def make_repository(folder: Path) -> None:
    git = ["git", "-C", str(folder), "-c", "user.name=t", "-c", "user.email=t@example.com"]
    subprocess.run([*git, "init", "-qb", "main", "--template="], check=True)
    subprocess.run([*git, "commit", "-qm", "start", "--allow-empty", "--no-gpg-sign"], check=True)


def saved_state(case: Json) -> Json:
    """A `.claude.json` that is past the first-run questions and connects the case's servers."""
    servers = {
        name: {"command": PYTHON, "args": ["/opt/recorder/inside/mcp_server.py", *(tools or [])]}
        for name, tools in case.get("mcp", {}).items()
    }
    return {
        "projects": {ROOT + "project": {"hasTrustDialogAccepted": case.get("trusted", True)}},
        "mcpServers": servers,
        "hasCompletedOnboarding": True,
        "theme": "dark",
        "customApiKeyResponses": {"approved": ["placeholder"]},
    }


def job(case: Json) -> Json:
    return {
        "cwd": ROOT + case.get("cwd", "project"),
        "args": [rooted(arg) for arg in case.get("args", [])],
        "env": {name: rooted(value) for name, value in case.get("env", {}).items()},
        "interactive": case.get("interactive", False),
        "calls": json.loads(rooted(json.dumps(case.get("calls")))),
    }


def bubblewrap(root: Path, out: Path, binary: Path) -> list[str]:
    options = (
        ("--unshare-net", "--unshare-pid", "--unshare-user", "--uid", "1000", "--gid", "1000"),
        ("--die-with-parent", "--clearenv", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"),
        ("--ro-bind", "/usr", "/usr", "--symlink", "usr/bin", "/bin"),
        ("--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64"),
        ("--bind", root, "/case", "--bind", out, "/out"),
        ("--ro-bind", root / "managed", "/etc/claude-code"),
        ("--ro-bind", binary, "/opt/claude", "--ro-bind", PACKAGE, "/opt/recorder"),
        ("--chdir", "/opt", PYTHON, "-m", "recorder.inside"),
    )
    return ["bwrap", *(str(word) for group in options for word in group)]
