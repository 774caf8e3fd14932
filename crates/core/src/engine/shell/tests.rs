#[path = "../../../tests/support/random.rs"]
mod random;

use super::*;

fn programs(text: &str) -> Vec<String> {
    let script = parse(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    script.simple_commands().iter().filter_map(|simple| simple.words.first()).map(Word::unquoted).collect()
}

fn simple(text: &str) -> Simple {
    parse(text).unwrap().pipelines[0].commands[0].as_simple().unwrap().clone()
}

fn word(raw: &str) -> Word {
    simple(&format!("echo {raw}")).words.remove(1)
}

#[test]
fn every_command_is_found_wherever_it_stands() {
    let cases = [
        ("a && b || c; d | e & f", "a b c d e f"),
        ("X=$(a) b \"$(c `d`)\" > $(e)", "a d c e b"),
        ("if a; then b; elif c; then d; else e; fi", "a b c d e"),
        ("for x in $(a); do b; done; while c; do (d); done", "a b c d"),
        ("case $(a) in x) b;; *) c;; esac; f() { d; }", "a b c d"),
        ("[[ -f $(a) && x =~ (y|$(b)) ]]; (( $(c) + 1 ))", "a b c"),
        ("a <(b) ${X:-$(c)} $(( $(d) )) $((e) | (f))", "b c d e f a"),
        ("X=(1 $(a)); Y+=$(b)", "a b"),
        ("a <<EOF\nit's $(b)\nEOF\nc <<'EOF'\n$(d)\nEOF", "b a c"),
        ("a -m \"$(b <<'EOF'\n1) it's (((\nEOF\n)\" && c", "b a c"),
        ("#!/bin/sh\n# it's $(a)\nb \\\n  c", "b"),
    ];
    for (text, expected) in cases {
        assert_eq!(programs(text).join(" "), expected, "{text}");
    }
}

#[test]
fn a_chain_keeps_its_joints() {
    let pipelines = parse("! a | b && time c || d &\ne").unwrap().pipelines;
    let shape: Vec<_> = pipelines.iter().map(|it| (it.joint, it.commands.len(), it.background)).collect();
    assert_eq!(
        shape,
        [(Joint::Sequence, 2, true), (Joint::And, 1, true), (Joint::Or, 1, true), (Joint::Sequence, 1, false)]
    );
    assert!(pipelines[0].negated && pipelines[1].timed);
}

#[test]
fn quotes_are_removed() {
    let cases = [
        (r#"a'b c'"d e"\ f"#, "ab cd e f"),
        (r#""\$x \" \n""#, r#"$x " \n"#),
        (r"'it'\''s'", "it's"),
        (r"$'a\n\x41\101\u00e9\''", "a\nAAé'"),
        ("''", ""),
        ("5$", "5$"),
        ("'~'", "~"),
    ];
    for (raw, text) in cases {
        assert_eq!(word(raw).literal().as_deref(), Some(text), "{raw}");
        assert_eq!(word(&quote(text)).literal().as_deref(), Some(text));
    }
}

#[test]
fn what_the_shell_fills_in_is_not_literal() {
    for raw in ["$X", "a${X}b", "$1", "~/x", "$(a)", "`a`", "${X:-y}", "$((1+1))", r"$'\0'"] {
        assert_eq!((word(raw).literal(), word(raw).unquoted()), (None, raw.into()));
    }
    assert!(["*.rs", "a?", "[ab]"].iter().all(|raw| word(raw).has_glob()));
    assert!(!["'*'", r"\?", "[", "\"[ab]\""].iter().any(|raw| word(raw).has_glob()));
    assert!(["{a,b}", "x{1..3}", "{'a',b}"].iter().all(|raw| word(raw).has_braces()));
    assert!(!["{}", "'{a,b}'", "@{1}"].iter().any(|raw| word(raw).has_braces()));
}

#[test]
fn assignments_and_redirections_are_set_apart() {
    use RedirectKind::{Append, Duplicate, HereString, Read, Write};
    let command = simple("X='a b' git  <in diff Y=1 2>&1 >>log >&out <<<text");
    assert_eq!(command.text(), "git diff Y=1");
    assert_eq!((&*command.assignments[0].name, command.assignments[0].value.unquoted()), ("X", "a b".into()));
    let kinds: Vec<_> = command.redirects.iter().map(|redirect| redirect.kind).collect();
    assert_eq!(kinds, [Read, Duplicate, Append, Write, HereString]);
}

#[test]
fn a_fault_is_named() {
    assert_eq!(parse("echo 'a"), Err(ShellError::OpenQuote));
    assert_eq!(parse("cat <<EOF\na"), Err(ShellError::OpenHeredoc));
    assert_eq!(parse("a && && b"), Err(ShellError::Syntax));
    assert_eq!(parse(&"a".repeat(guard::MAX_BYTES + 1)), Err(ShellError::TooLong));
}

#[test]
fn what_the_parser_would_misread_is_refused() {
    for text in ["cat <<EOF > $(rm x)\na\nEOF", r"echo \$'\' ; rm x ; '\'''", "echo ${X:-<(rm x)}", "a 99999999999>b"] {
        assert!(parse(text).is_err(), "{text}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    let openers =
        ["$(", "\"$(", "${a:-", "$(')' ", "( ", "{ ", "if ", "case a in\nesac) ", "a[", "coproc ", "[[ ! ", "{ a }; "];
    for opener in openers {
        for times in [40, 3_000] {
            assert!(parse(&opener.repeat(times)).is_err(), "{opener} {times} times");
        }
    }
    assert_eq!(parse(&format!("{}a{}", "$(a ".repeat(90), ")".repeat(90))), Err(ShellError::TooComplex));
    assert_eq!(programs(&"if a; then b ${X} $(c); fi\n".repeat(200)).len(), 600);
}

#[test]
fn no_text_panics_or_hangs() {
    let pieces = [
        "$(", "${", "$[", "$((", "(", ")", "}", "]", "<<", "<<-", "<<a", "<<''", "\na\n", "a", "é", "'", "\"", "`",
        "\\", "\n", " ", "\t", "#", "$", ";", "|", "&", ">", "1", "=", "~", "[", "{ ", "$'",
    ];
    random::for_any(5_000, |random| {
        let text: String = (0..random.usize(1..12)).map(|_| random.choice(pieces).unwrap()).collect();
        assert!(std::panic::catch_unwind(|| parse(&text)).is_ok(), "{text:?}");
    });
}
