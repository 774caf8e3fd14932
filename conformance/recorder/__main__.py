"""The command line; `conformance/run --help` shows it."""

import argparse
import os
import shlex
import sys
from functools import partial
from pathlib import Path

from recorder import archive, commands, follow, generate, install, plugin, transcripts
from recorder.cases import RecorderError
from recorder.record import Recorder

MANIFEST = shlex.quote(str(install.PROJECT / "Cargo.toml"))
PREDICTOR = f"cargo run -q --manifest-path {MANIFEST} -p whichagent -- predict"


def parser() -> argparse.ArgumentParser:
    recording = argparse.ArgumentParser(add_help=False)
    recording.add_argument("--cache", type=Path, metavar="DIR", help="keep and reuse raw runs here")
    recording.add_argument("--jobs", type=int, default=os.cpu_count(), help="runs at once")
    choosing = argparse.ArgumentParser(add_help=False)
    choosing.add_argument(
        "--claude-code",
        default=install.recorded_version(),
        metavar="VERSION",
        help="the release to run (default: %(default)s)",
    )
    predicting = argparse.ArgumentParser(add_help=False)
    predicting.add_argument(
        "--predictor",
        default=PREDICTOR,
        metavar="COMMAND",
        help="what makes the predictions (default: this checkout's `whichagent predict`)",
    )

    top = argparse.ArgumentParser(
        prog="conformance/run", description="Checks whichagent against the real Claude Code."
    )
    add = top.add_subparsers(dest="command", required=True).add_parser
    add("record", parents=[recording, choosing], help="record the cases on standard input")
    following = add(
        "follow",
        parents=[recording],
        help="record the cases on a release, print what changed, and update the core's data",
    )
    following.add_argument("version", nargs="?", help="default: each release that is new")
    following.add_argument(
        "--manual",
        type=Path,
        metavar="FOLDER",
        help="record nothing, and list the names in this copy of the manual that we lack",
    )
    on_files = (
        following,
        add("bisect", parents=[recording], help="find the release at which each change came"),
        add("changes", help="list the recorded changes, by release"),
        add("score", parents=[predicting], help="compare predictions with recorded cases"),
    )
    for command in on_files:
        command.add_argument("files", nargs="*", type=Path, help="default: conformance/cases")

    trying = add("plugin", parents=[choosing], help="install our plugin, and see its hook work")
    trying.set_defaults(cache=None, jobs=1)
    trying.add_argument("command_file", type=Path, metavar="FILE", help="a built `whichagent`")

    test = add(
        "differential", parents=[recording, choosing, predicting], help="try random workspaces"
    )
    test.add_argument(
        "--kind", choices=generate.KINDS, default="launches", help="what to try (default: launches)"
    )
    test.add_argument("--seed", type=int, default=0, help="of the first workspace (default: 0)")
    test.add_argument("--count", type=int, default=100, help="of workspaces (default: 100)")
    test.add_argument(
        "--corpus", nargs="+", type=Path, default=[], metavar="FILE", help="real files to draw on"
    )
    test.add_argument(
        "--shrink", type=int, default=1, metavar="N", help="disagreements to shrink (default: 1)"
    )
    runs = add("runs", parents=[recording, choosing], help="read random sessions' transcripts back")
    runs.add_argument("--seed", type=int, default=0, help="of the first session (default: 0)")
    runs.add_argument("--count", type=int, default=20, help="of sessions (default: 20)")
    runs.add_argument("--program", type=Path, help="default: this checkout's `whichagent`")
    return top


def run(options: argparse.Namespace) -> bool:
    if options.command == "score":
        return commands.compare(options.predictor, options.files or archive.every_file())
    if options.command == "changes":
        return follow.list_changes(options.files)
    if options.command == "follow" and options.manual:
        if options.version:
            raise RecorderError("`--manual` records nothing, so name no release and no files")
        return follow.follow_manual(options.manual)
    recorder_on = partial(Recorder, cache=options.cache, jobs=options.jobs)
    if options.command == "follow":
        return follow.follow(options.version, options.files, recorder_on)
    if options.command == "bisect":
        return follow.narrow(options.files, recorder_on)

    copy = os.environ.get("CLAUDE_BINARY")
    recorder = recorder_on(options.claude_code, binary=Path(copy).absolute() if copy else None)
    return run_on_one_release(options, recorder)


def run_on_one_release(options: argparse.Namespace, recorder: Recorder) -> bool:
    if options.command == "record":
        return commands.record(recorder)
    if options.command == "plugin":
        return plugin.prove(recorder, options.command_file)
    seeds = range(options.seed, options.seed + options.count)
    if options.command == "runs":
        program = options.program.absolute() if options.program else transcripts.built_program()
        return transcripts.compare(recorder, program, seeds)
    texts = commands.corpus_texts(options.corpus)
    workspaces = [generate.KINDS[options.kind](seed, texts) for seed in seeds]
    if options.kind == "routes":
        return commands.comfort(recorder, options.predictor, workspaces)
    return commands.differential(recorder, options.predictor, workspaces, options.shrink)


if __name__ == "__main__":
    try:
        sys.exit(0 if run(parser().parse_args()) else 1)
    except (RecorderError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
