"""Installs this machine's packages from target/dist/ in clean folders, and uses them with no Rust and no registry."""

from __future__ import annotations

import hashlib
import http.client
import json
import os
import shutil
import signal
import subprocess
import sys
import tarfile
import tempfile
import threading
import unittest
from collections.abc import Iterator
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, cast

import archives
import npm
import project
import wheels
from make import DIST
from platforms import this_machine

HERE = this_machine()
NPM_FILES = [DIST / npm.file_name(package) for package in (project.NAME, npm.package_for(HERE))]
AGENT = "---\nname: reviewer\ndescription: Use after each change to review it\nallowed-tools: Read\n---\nReview.\n"


def tool(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise unittest.SkipTest(f"{name} is not on PATH")
    return found


def has_rust_or_whichagent(folder: str) -> bool:
    return any(shutil.which(name, path=folder) for name in ("cargo", "rustc", "whichagent"))


@dataclass
class Editor:
    """The client's side of the Language Server Protocol."""

    to_server: IO[bytes]
    from_server: IO[bytes]

    def tell(self, method: str, params: object, **more: str) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.to_server.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.to_server.flush()

    def ask(self, method: str, params: object) -> None:
        self.tell(method, params, id=method)
        answer = next(message for message in self.messages() if message.get("id") == method)
        assert "error" not in answer, answer

    def wait_for_finding(self, rule: str) -> None:
        reports = (it["params"] for it in self.messages() if it.get("method") == "textDocument/publishDiagnostics")
        next(finding for report in reports for finding in report["diagnostics"] if finding["code"] == rule)

    def messages(self) -> Iterator[Any]:
        while length := http.client.parse_headers(cast(BufferedReader, self.from_server))["Content-Length"]:
            yield json.loads(self.from_server.read(int(length)))
        raise AssertionError("the server ended before it had answered")


class InCleanFolder(unittest.TestCase):
    """A home folder, and a project whose one agent has a key that Claude Code ignores."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="clean folder ")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        self.project = self.root / "shop"
        self.agent = self.project / ".claude/agents/reviewer.md"
        self.agent.parent.mkdir(parents=True)
        self.agent.write_bytes(AGENT.encode())
        home = self.root / "home"
        home.mkdir()
        # A version manager's `node` may need the real home folder, so the program that it starts comes first.
        node = subprocess.check_output([tool("node"), "--print", "process.execPath"], text=True).strip()
        folders = [str(Path(node).parent), *os.get_exec_path()]
        self.environment = {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "PATHEXT", "TEMP") if name in os.environ},
            **dict.fromkeys(["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "WHICHAGENT_MANAGED_DIR"], str(home)),
            "PATH": os.pathsep.join(folder for folder in folders if not has_rust_or_whichagent(folder)),
            "PIP_NO_INDEX": "1",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "npm_config_offline": "true",
            "npm_config_audit": "false",
            "npm_config_update_notifier": "false",
        }

    def call(self, *command: str | Path, status: int = 0, cwd: Path | None = None) -> str:
        """What the command prints, on both streams."""
        done = subprocess.run(
            command, cwd=cwd or self.project, env=self.environment, capture_output=True, encoding="utf-8", timeout=300
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def command_in(self, folder: Path) -> str:
        command = shutil.which("whichagent", path=str(folder))
        assert command, f"{folder} has no whichagent"
        return command

    def assert_works(self, command: str) -> None:
        self.assertIn(project.VERSION, self.call(command, "-V"))
        report: Any = json.loads(self.call(command, "check", "--format", "json", status=1))
        self.assertIn("unknown-field", [problem["rule"] for problem in report["diagnostics"]])

        page = Path(self.call(command, "open", "--no-browser").strip())
        self.assertIn(self.root, page.parents)
        self.assertIn(b'{"fragment":"#w1=', page.read_bytes())
        self.assertIn(b'href="data:application/wasm;base64,AGFzbQ', page.read_bytes())

        self.assert_serves_an_editor(command)

    def assert_serves_an_editor(self, command: str) -> None:
        pipe = subprocess.PIPE
        with subprocess.Popen([command, "lsp"], env=self.environment, stdin=pipe, stdout=pipe) as server:
            watchdog = threading.Timer(120, server.terminate)
            watchdog.start()
            self.addCleanup(watchdog.cancel)
            assert server.stdin and server.stdout
            editor = Editor(server.stdin, server.stdout)
            editor.ask("initialize", {"processId": None, "rootUri": self.project.as_uri(), "capabilities": {}})
            editor.tell("initialized", {})
            unsaved = AGENT.replace("allowed-tools: Read", "model: sonet")
            document = {"uri": self.agent.as_uri(), "languageId": "markdown", "version": 1, "text": unsaved}
            editor.tell("textDocument/didOpen", {"textDocument": document})
            editor.wait_for_finding("unknown-model")
            editor.ask("shutdown", None)
            editor.tell("exit", None)
            self.assertEqual(server.wait(), 0)


class Npm(InCleanFolder):
    def install(self, *files: Path) -> str:
        (self.project / "package.json").write_bytes(b"{}")
        self.call(tool("npm"), "install", "--save-dev", *files)
        return self.command_in(self.project / "node_modules/.bin")

    def test_it_works_in_a_project(self) -> None:
        self.assert_works(self.install(*NPM_FILES))

    def test_it_works_when_installed_globally(self) -> None:
        prefix = self.root / "global"
        self.call(tool("npm"), "install", "--global", "--prefix", prefix, *NPM_FILES)
        self.assert_works(self.command_in(prefix if HERE.os == "win32" else prefix / "bin"))

    def test_without_its_binary_it_names_the_missing_package(self) -> None:
        self.assertIn(npm.package_for(HERE), self.call(self.install(NPM_FILES[0]), "check", status=2))

    def test_no_package_has_an_install_script(self) -> None:
        for file in NPM_FILES:
            with tarfile.open(file) as package:
                manifest = package.extractfile("package/package.json")
                assert manifest
                self.assertNotIn("scripts", json.load(manifest))

    @unittest.skipIf(HERE.os == "win32", "Windows has no signals")
    def test_a_signal_ends_the_binary_too(self) -> None:
        command = [self.install(*NPM_FILES), "predict"]
        with subprocess.Popen(command, env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as running:
            assert running.stdin and running.stdout
            os.write(running.stdin.fileno(), b"{}\n")
            self.assertIn(b'"starts"', running.stdout.readline())
            running.terminate()
            self.assertEqual(running.wait(timeout=60), -signal.SIGTERM)
            with self.assertRaises(BrokenPipeError):
                os.write(running.stdin.fileno(), b"{}\n")


class Wheel(InCleanFolder):
    def test_pip_finds_this_machines_wheel_and_it_works(self) -> None:
        self.call(sys.executable, "-m", "venv", self.root / "venv")
        scripts = self.root / "venv" / ("Scripts" if HERE.os == "win32" else "bin")
        self.call(scripts / "python", "-m", "pip", "install", "--find-links", DIST, "--pre", project.NAME)
        self.assert_works(self.command_in(scripts))

    def test_versions_are_written_as_python_writes_them(self) -> None:
        versions = [wheels.python_version(it) for it in ("1.2.0", "1.2.0-rc.1", "1.2.0-beta.2", "1.2.0-dev")]
        self.assertEqual(versions, ["1.2.0", "1.2.0rc1", "1.2.0b2", "1.2.0.dev0"])
        with self.assertRaisesRegex(SystemExit, "nightly"):
            wheels.python_version("1.2.0-nightly")


class Archive(InCleanFolder):
    def test_it_works(self) -> None:
        shutil.unpack_archive(DIST / archives.plain_name(HERE), self.root / "unpacked")
        self.assert_works(self.command_in(self.root / "unpacked"))

    def test_every_file_has_its_checksum(self) -> None:
        files = [path for path in DIST.iterdir() if path.name != archives.CHECKSUMS]
        lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" for path in files]
        self.assertCountEqual((DIST / archives.CHECKSUMS).read_text().splitlines(), lines)

    @unittest.skipIf(HERE.os == "win32", "the bash on PATH may not be Git's")
    def test_the_action_takes_it_from_the_release_of_its_version(self) -> None:
        shutil.copytree(DIST, self.root / f"server/owner/repo/releases/download/v{project.VERSION}")
        self.environment |= {
            "GITHUB_ACTION_PATH": str(project.ROOT),
            "GITHUB_SERVER_URL": (self.root / "server").as_uri(),
            "GITHUB_OUTPUT": str(self.root / "output"),
            "GITHUB_PATH": str(self.root / "path"),
            "ACTION_REPOSITORY": "owner/repo",
            "RUNNER_TEMP": str(self.root),
            "RUNNER_OS": "macOS" if HERE.os == "darwin" else "Linux",
            "RUNNER_ARCH": HERE.cpu.upper(),
        }
        self.call(project.ROOT / "scripts/action", "package")
        self.assertNotIn("build-key", (self.root / "output").read_text())
        self.environment["PATH"] += os.pathsep + (self.root / "path").read_text().strip()
        self.assertIn("(unknown-field)", self.call(project.ROOT / "scripts/action", "check", status=1))


class Hook(InCleanFolder):
    def commit_all(self, folder: Path) -> str:
        git = [tool("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for command in ("init --quiet", "add --all", "commit --quiet --message=All"):
            self.call(*git, *command.split(), cwd=folder)
        return self.call(*git, "rev-parse", "HEAD", cwd=folder).strip()

    def assert_gates(self, repository: str, **options: object) -> None:
        """Runs the hook from a copy of this project, whose Cargo.toml has this `repository`."""
        pre_commit, source = tool("pre-commit"), self.root / "source"
        shutil.copytree(project.ROOT / "packages", source / "packages")
        (source / "crates/cli").mkdir(parents=True)
        for file in (".pre-commit-hooks.yaml", "pyproject.toml", "crates/cli/Cargo.toml"):
            shutil.copy(project.ROOT / file, source / file)
        cargo = (project.ROOT / "Cargo.toml").read_text()
        as_set = f'repository = "{project.from_cargo("repository")}"'
        (source / "Cargo.toml").write_text(cargo.replace(as_set, f'repository = "{repository}"'))
        repo = {"repo": str(source), "rev": self.commit_all(source), "hooks": [{"id": "whichagent", **options}]}
        (self.project / ".pre-commit-config.yaml").write_text(json.dumps({"repos": [repo]}))
        self.commit_all(self.project)

        self.assertIn("unknown-field", self.call(pre_commit, "run", "--all-files", status=1))
        self.agent.write_bytes(AGENT.replace("allowed-tools", "tools").encode())
        self.assertIn("Passed", self.call(pre_commit, "run", "--all-files"))

    def wheel(self) -> Path:
        released = DIST / wheels.file_name(project.NAME, HERE.wheel_tag)
        return released if released.exists() else DIST / wheels.file_name(project.NAME, f"linux_{HERE.machine}")

    def test_it_runs_a_wheel_from_a_file(self) -> None:
        self.assert_gates("", additional_dependencies=[str(self.wheel())])

    def test_it_takes_the_wheel_from_the_release_of_its_version(self) -> None:
        release = self.root / f"server/releases/download/v{project.VERSION}"
        release.mkdir(parents=True)
        shutil.copy(self.wheel(), release / wheels.file_name(project.NAME, HERE.wheel_tag))
        self.assert_gates((self.root / "server").as_uri())
