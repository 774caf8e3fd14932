//! In the made-up language, whatever is still English does not come from a catalogue.

use whichagent_core::Rule;

use crate::{A, Disk, run};

/// Hardly any sentence or heading lacks all of these.
const ENGLISH: &str = "a an the and or it its is are has have no not of to in on for with from by this that because \
    file files problem problems error warning hint help note wins runs never freely none yes";

/// All but code, JSON, and the lines of files that are quoted.
fn english_in(output: &str) -> Vec<&str> {
    let has_english = |line: &&str| {
        let mut words = line.split('`').step_by(2).flat_map(str::split_whitespace);
        words.any(|word| ENGLISH.split(' ').any(|it| word.trim_end_matches(['.', ',', ':']).eq_ignore_ascii_case(it)))
    };
    output
        .lines()
        .filter(|line| !line.contains("| ") && !line.contains('{') && !line.starts_with(['+', '-']))
        .filter(has_english)
        .collect()
}

#[test]
fn no_command_says_anything_in_english() {
    let file = |name: &str, fields: &str| format!("---\nname: {name}\ndescription: Xx\n{fields}---\nXx.\n");
    let disk = Disk::new(&[
        (A, &file("xa", "tools: Read\nmemory: project\n")),
        ("home/.claude/agents/xa.md", &file("xa", "model: sonet\n")),
        ("project/.claude/agents/xb.md", "---\nname: xb\n---\n"),
        ("project/.claude/settings.json", r#"{"env": {"X": "xx"}, "permissions": {"deny": ["Bash(git push *)"]}}"#),
        ("project/whichagent.toml", "[[expect]]\nagent = 'xa'\nexpect = { canRun = false, model = 'haiku' }\n"),
    ]);
    disk.commit();
    disk.write(A, file("xa", "allowed-tools: Read\neffort: low\n"));
    let commands = "check|check --format concise|check --diff|list|explain xa|explain xb|explain xc|try ls|\
        list --all|init --pre-commit|\
        try git --agent xa|diff HEAD|diff HEAD --format markdown|diff xx|test|compare 2.1.200|compare --timeline|\
        runs|link --verbose|rule|rule xx|check xx|check --fix";
    let of_rules = Rule::all().map(|rule| vec!["rule", rule.id]);
    for args in commands.split('|').map(|command| command.split(' ').collect()).chain(of_rules) {
        let done = run(disk.command(&args).env("WHICHAGENT_LANG", "en-XA"), b"");
        let output = done.out + &done.err;
        assert!(output.contains('é'), "{args:?}: {output}");
        assert_eq!(english_in(&output), [""; 0], "{args:?}");
    }
    assert!(english_in(&disk.run(&["list"]).out).len() > 5);
}

/// The words in plain lower-case letters that are no name of a flag, a command or a value, and are not code.
fn plain_words<'a>(output: &'a str, names: &[&str]) -> Vec<&'a str> {
    let prose = output.split('`').step_by(2).flat_map(str::split_whitespace);
    prose
        .map(|word| word.trim_matches(['[', ']', '(', ')', '.', ',', ':', ';']))
        .filter(|word| {
            word.bytes().all(|it| it.is_ascii_alphabetic()) && word.bytes().any(|it| it.is_ascii_lowercase())
        })
        .filter(|word| !names.contains(word))
        .collect()
}

const COMMANDS: &str =
    "check list explain try runs diff test init hook compare open export link link-docs lsp rule schema predict";

#[test]
fn no_help_says_anything_in_english() {
    let disk = Disk::new(&[]);
    let values = "whichagent help text concise json github sarif markdown auto always never workspace config";
    let names: Vec<&str> = COMMANDS.split(' ').chain(values.split(' ')).collect();
    let of_commands = COMMANDS.split(' ').flat_map(|command| [vec![command, "-h"], vec![command, "--help"]]);
    let of_program = [vec![], vec!["-h"], vec!["help"], vec!["help", "check"], vec!["help", "help"]];
    for args in of_commands.chain(of_program) {
        let done = run(disk.command(&args).env("WHICHAGENT_LANG", "en-XA"), b"");
        let output = done.out + &done.err;
        assert!(output.contains('é'), "{args:?}: {output}");
        let without_examples = output.split("\n  whichagent try ").next().unwrap();
        assert_eq!(plain_words(without_examples, &names), [""; 0], "{args:?}");
    }
    let english = disk.run(&["check", "-h"]).out;
    assert!(["Usage", "Arguments", "Options", "default"].iter().all(|it| plain_words(&english, &names).contains(it)));
}

#[test]
fn misuse_is_explained_in_either_language() {
    let disk = Disk::new(&[]);
    let names: Vec<&str> = COMMANDS.split(' ').chain(["whichagent", "help", "text", "json"]).collect();
    for (command, english) in [
        ("chekc", "unrecognized subcommand 'chekc'\n\n  tip: some similar subcommands exist: 'schema', 'check'"),
        ("check --fixx", "'--fixx' found\n\n  tip: a similar argument exists: '--fix'\n\nUsage: whichagent check"),
        ("list -p", "unexpected argument '-p' found\n\n  tip: the subcommand comes first"),
        ("--show-secrets", "'whichagent' requires a subcommand"),
        ("explain", "required arguments were not provided: '<NAME>'"),
        ("list --format", "a value is required for '--format <FORMAT>'"),
        ("list --format jsno", "\n  [possible values: text, json]\n\n  tip: a similar value exists: 'json'"),
        ("list --claude-code x", "invalid value 'x' for '--claude-code <VERSION>': write `latest`"),
        ("check --fix=x", "unexpected value 'x' for '--fix'"),
        ("check --fix --fix", "the argument '--fix' cannot be used multiple times"),
        ("check --fix --workspace x", "the argument '--fix' cannot be used with '--workspace <FILE>'"),
    ] {
        let args: Vec<&str> = command.split(' ').collect();
        let done = disk.run(&args);
        assert!(done.code == 2 && done.out.is_empty() && done.err.contains(english), "{command}: {}", done.err);
        let made_up = run(disk.command(&args).env("WHICHAGENT_LANG", "en-XA"), b"").err;
        assert!(made_up.contains('é'), "{command}: {made_up}");
        assert_eq!(plain_words(&made_up, &names), [""; 0], "{command}");
    }
}
