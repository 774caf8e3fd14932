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
        try git --agent xa|diff HEAD|diff HEAD --format markdown|diff xx|test|compare 2.1.200|compare --timeline|\
        link --verbose|rule|rule xx|check xx|check --fix";
    let of_rules = Rule::all().map(|rule| vec!["rule", rule.id]);
    for args in commands.split('|').map(|command| command.split(' ').collect()).chain(of_rules) {
        let done = run(disk.command(&args).env("WHICHAGENT_LANG", "en-XA"), b"");
        let output = done.out + &done.err;
        assert!(output.contains('é'), "{args:?}: {output}");
        assert_eq!(english_in(&output), [""; 0], "{args:?}");
    }
    assert!(english_in(&disk.run(&["list"]).out).len() > 5);
}
