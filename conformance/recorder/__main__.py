"""The command line; `conformance/run --help` shows it."""

import argparse
import os
import shlex
import sys
from pathlib import Path

from recorder import commands, generate, install
from recorder.cases import RecorderError
from recorder.record import Recorder

MANIFEST = shlex.quote(str(install.PROJECT / "Cargo.toml"))
PREDICTOR = f"cargo run -q --manifest-path {MANIFEST} -p whichagent -- predict"


def parser() -> argparse.ArgumentParser:
    recording = argparse.ArgumentParser(add_help=False)
    recording.add_argument("--cache", type=Path, metavar="DIR", help="keep and reuse raw runs here")
    recording.add_argument("--jobs", type=int, default=os.cpu_count(), help="runs at once")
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
    add("record", parents=[recording], help="record the cases on standard input")
    update = add("update", parents=[recording], help="install a version and record the cases again")
    update.add_argument("version", help=f"of Claude Code, such as {install.recorded_version()}")
    scoring = add("score", parents=[predicting], help="compare predictions with recorded cases")
    for command in (update, scoring):
        command.add_argument("files", nargs="*", type=Path, help="default: conformance/cases")
    test = add("differential", parents=[recording, predicting], help="try random workspaces")
    test.add_argument(
        "--kind", choices=generate.KINDS, default="launches", help="what to try (default: launches)"
    )
    test.add_argument("--seed", type=int, default=0, help="of the first workspace (default: 0)")
    test.add_argument("--count", type=int, default=100, help="of workspaces (default: 100)")
    test.add_argument(
        "--corpus", nargs="+", type=Path, default=[], metavar="FILE", help="agent files to mutate"
    )
    test.add_argument(
        "--shrink", type=int, default=1, metavar="N", help="disagreements to shrink (default: 1)"
    )
    return top


def run(options: argparse.Namespace) -> bool:
    every_file = sorted(install.VERSION_FILE.parent.glob("*.jsonl"))
    if options.command == "score":
        return commands.compare(options.predictor, options.files or every_file)
    if options.command == "update":
        recorder = Recorder(install.claude_code(options.version), options.cache, options.jobs)
        complete = commands.update(recorder, options.files or every_file)
        if complete and not options.files:
            install.VERSION_FILE.write_text(options.version + "\n")
        return complete
    binary = os.environ.get("CLAUDE_BINARY") or install.claude_code(install.recorded_version())
    recorder = Recorder(Path(binary).absolute(), options.cache, options.jobs)
    if options.command == "record":
        return commands.record(recorder)
    seeds = range(options.seed, options.seed + options.count)
    texts = commands.mutable_texts(options.corpus)
    workspaces = [generate.KINDS[options.kind](seed, texts) for seed in seeds]
    return commands.differential(recorder, options.predictor, workspaces, options.shrink)


if __name__ == "__main__":
    try:
        sys.exit(0 if run(parser().parse_args()) else 1)
    except (RecorderError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
