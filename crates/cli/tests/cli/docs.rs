//! `test PATH…` and `link-docs`.

use whichagent_core::link::Link;
use whichagent_core::{Release, Workspace};

use crate::{A, Disk, agent};

const PAGE: &str = "project/docs/page.md";

fn example(fields: &str) -> String {
    format!("<!-- whichagent: a.md -->\n```markdown\n{}```\n", agent("a", fields))
}

/// The line of each thing that is tested, and whether it holds.
#[track_caller]
fn tested(page: &str) -> Vec<(u64, bool)> {
    let run = Disk::new(&[(PAGE, page)]).run(&["test", "docs", "--format", "json"]);
    let all = run.json()["expectations"].as_array().unwrap().clone();
    assert_eq!(run.code, i32::from(all.iter().any(|it| it["holds"] == false)));
    all.iter().map(|it| (it["line"].as_u64().unwrap(), it["holds"] == true)).collect()
}

fn link(fields: &str, release: Release) -> String {
    let mut workspace = Workspace::default();
    workspace.files.insert(A.into(), agent("a", fields).into());
    workspace.claude_code = Some(release.version().into());
    format!("https://example.com/{}", Link::new(workspace).to_fragment())
}

#[test]
fn an_example_must_meet_its_expectations_or_else_be_clean() {
    let expect = "<!-- whichagent-expect:\nagent: a\nexpect: { canWrite: false }\n-->\n";
    assert_eq!(tested(&example("tools: Read\n")), [(1, true)]);
    assert_eq!(tested(&example("allowed-tools: Read\n")), [(1, false)]);
    assert_eq!(tested(&(example("allowed-tools: Read\n") + expect)), [(10, false)]);
    let as_windows_saves_it = format!("\u{feff}{}{expect}", example("tools: Read\n")).replace('\n', "\r\n");
    assert_eq!(tested(&as_windows_saves_it), [(10, true)]);
}

#[test]
fn the_blocks_of_an_example_make_one_set_up() {
    let page = example("")
        + "Some prose.\n\n<!-- whichagent: and session -->\n```json\n{\"args\": [\"--model\", \"haiku\"]}\n```\n"
        + "<!-- whichagent-expect: { agent: a, expect: { model: haiku } } -->\n";
    assert_eq!(tested(&page), [(15, true)]);
}

#[test]
fn a_link_fails_if_it_is_cut_off_or_differs_on_the_latest_release() {
    let (old, current) = (link("", Release::oldest()), link("", Release::latest()));
    let cut = &current[..current.len() - 20];
    let page = format!("[a]({current})\n\n{old}.\n\n[c]({old}) <!-- whichagent-pinned -->\n\n[d]({cut})\n\n`{cut}`\n");
    assert_eq!(tested(&page), [(1, true), (3, false), (5, true), (7, false)]);
    assert_eq!(Disk::new(&[]).run(&["test", &old]).code, 1);
}

#[test]
fn a_faulty_mark_is_refused_with_its_line() {
    let cases = [
        ("\n<!-- whichagent: a.md -->\nNo block.".to_owned(), "line 2: a fenced block"),
        (example("").replace("a.md", "and a.md"), "line 1: `and` adds"),
        (example("").replace("a.md", "a.md shw=access"), "`shw` is none of"),
        (example("") + "<!-- whichagent-expect:\nagent: a\nexpect: { canWrit: true }\n-->", "line 11"),
        (example("") + "<!-- whichagent-expects: x -->", "line 9"),
        (format!("````markdown\n{}````", example("")), "no example"),
    ];
    for (page, said) in cases {
        let run = Disk::new(&[(PAGE, &page)]).run(&["test", "docs"]);
        assert!(run.code == 2 && run.err.contains(said), "{page}\n{}", run.err);
    }
}

#[test]
fn links_are_written_once_and_kept_up_to_date() {
    let quoted: String = example("tools: Read\n").lines().map(|line| format!("> {line}\r\n")).collect();
    let disk = Disk::new(&[(PAGE, &format!("{quoted}> After.\r\n"))]);
    let write = || disk.run(&["link-docs", "docs", "--base-url", "https://example.com/"]).out;
    write();
    let linked = disk.read(PAGE);
    let added = linked.strip_prefix(&quoted).unwrap();
    assert!(added.starts_with(">\r\n> [Try it in whichagent](https://example.com/#w1="), "{added}");
    assert!(added.ends_with(") <!-- whichagent-link -->\r\n>\r\n> After.\r\n"), "{added}");
    let opened = Link::parse(added.split(')').next().unwrap()).unwrap().unwrap();
    assert_eq!(opened.workspace.files[A].text(), agent("a", "tools: Read\n"));
    assert_eq!(write(), "No link is missing or out of date.\n");
    assert_eq!(disk.run(&["test", "docs"]).code, 0);

    disk.write(PAGE, linked.replace("tools: Read", "tools: Grep").replace("Try it in whichagent", "Open it"));
    assert_eq!(disk.run(&["test", "docs"]).code, 1);
    write();
    assert_eq!(disk.run(&["test", "docs"]).code, 0);
    assert_eq!(disk.read(PAGE).matches("> [Open it](").count(), 1);
}

#[test]
fn an_example_that_is_too_large_for_a_link_is_named_and_nothing_is_written() {
    let number = |it: u64| (it * it).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_string();
    let page = example(&format!("numbers: {}\n", (0..99_000).map(number).collect::<Vec<_>>().join(" ")));
    let disk = Disk::new(&[("project/a.md", &page)]);
    let run = disk.run(&["link-docs", "a.md"]);
    assert!(run.code == 2 && run.err.contains("can have no link, because some browsers"), "{}", run.err);
    assert_eq!(std::fs::read_to_string(disk.root.join("project/a.md")).unwrap(), page);
}

#[test]
fn words_between_a_link_and_its_comment_are_never_written_over() {
    let disk = Disk::new(&[(PAGE, &example("tools: Read\n"))]);
    disk.run(&["link-docs", "docs"]);
    let linked = disk.read(PAGE);
    for added in [" My own words.", " See [the guide](guide.md)"] {
        let page = linked.replace(" <!-- whichagent-link", &format!("{added} <!-- whichagent-link"));
        disk.write(PAGE, &page);
        let run = disk.run(&["link-docs", "docs"]);
        assert!(run.code == 2 && run.err.contains("right after its link"), "{}", run.err);
        assert_eq!(disk.read(PAGE), page);
    }
}

#[test]
fn our_own_docs_hold() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let run = Disk::new(&[]).run(&["-C", root, "test", "README.md", "docs"]);
    assert_eq!(run.code, 0, "{}{}", run.out, run.err);
}

#[test]
fn a_path_may_start_with_a_dot_and_a_slash() {
    let expect = "<!-- whichagent-expect: { agent: a, expect: { scope: project } } -->\n";
    for path in ["./a.md", "./.claude/agents/a.md"] {
        assert_eq!(tested(&(example("").replace("a.md", path) + expect)), [(9, true)], "{path}");
    }
}
