//! Damaged lessons and pages of docs never panic their readers.

use std::cell::Cell;

use whichagent_core::link;
use whichagent_course::docs::Page;
use whichagent_course::{Course, Progress, Route, Source};

use crate::random::{Rng, for_all};
use crate::{built_in, lesson_files};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\r", "\t", " ", "  - ", ": ", "? ", "|", ">-", "[", "]", "{", "}", ",", "\"", "'", "\\", "#", "&a ", "*a",
    "!t ", "---\n", "...\n", "%YAML 1.2\n", "~", "null", "é", "课", "🚀", "\u{feff}", "\u{85}", "\u{2028}", "\0", "\\ud83d",
    "-1", "99999999999", "../", "lessons: ", "expect: ", "then: ", "base64: ", "not: ", "&c1=", "%FF",
    "```", "> ", "<!--", "-->", "<!-- whichagent-link -->", "#w1=", "](",
];

fn damage(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(..40));
    let line_start = |at: usize| bytes[..at].iter().rposition(|byte| *byte == b'\n').map_or(0, |found| found + 1);
    let (span, new) = match rng.u8(..12) {
        0 => (start..bytes.len(), Vec::new()),
        1 => (start..start, vec![rng.u8(..)]),
        2 | 3 => (start..end, Vec::new()),
        4 | 5 => (line_start(start)..line_start(end), Vec::new()),
        6 | 7 => {
            let to = line_start(rng.usize(..=bytes.len()));
            (to..to, bytes[line_start(start)..line_start(end)].to_vec())
        }
        8 => (start..start, rng.choice(PIECES).unwrap().repeat(rng.usize(..300)).into()),
        _ => (start..start, rng.choice(PIECES).unwrap().as_bytes().into()),
    };
    bytes.splice(span, new);
}

fn linked_bytes(course: &Course) -> Vec<u8> {
    let Source::Link(payload) = course.to_link() else { panic!("no link") };
    link::unpack(&payload).unwrap()
}

/// Returns whether it was still a lesson.
fn check(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    drop((Course::is_meant(bytes), Course::is_recognised(bytes), Progress::from_json(&text), Route::parse(&text)));
    let beside: Vec<_> = Course::files_named(bytes).into_iter().map(|path| (path, bytes.to_vec())).collect();
    match Course::read("a.yaml", bytes, &beside) {
        Ok(course) => {
            let linked = Course::read("a.yaml", &linked_bytes(&course), &[]).unwrap();
            for (linked, lesson) in linked.lessons.iter().zip(&course.lessons) {
                assert_eq!(
                    (&linked.text, &linked.start, &linked.solution),
                    (&lesson.text, &lesson.start, &lesson.solution)
                );
                assert_eq!(linked.flaws().len(), lesson.flaws().len());
            }
            true
        }
        Err(mistake) => {
            assert!(mistake.line.is_none_or(|line| line <= text.matches(['\n', '\r']).count() + 2), "{mistake}");
            false
        }
    }
}

#[test]
fn a_damaged_lesson_is_read_or_refused() {
    let mut sources: Vec<Vec<u8>> = lesson_files().into_iter().map(|(_, bytes)| bytes).collect();
    let as_json: Vec<_> = sources.iter().map(|it| linked_bytes(&Course::read("", it, &[]).unwrap())).collect();
    sources.extend(as_json);
    sources.extend([linked_bytes(&built_in()), b"version: 1\ntitle: C\nlessons:\n  - a.yaml\n  - b/c.yaml\n".into()]);
    let (tried, still_read) = (Cell::new(0), Cell::new(0));
    for_all(
        500,
        |rng| damaged(rng, &sources),
        |bytes| {
            tried.set(tried.get() + 1);
            still_read.set(still_read.get() + u32::from(check(bytes)));
            Ok(())
        },
    );
    assert!(still_read.get() >= tried.get() / 20, "the damage is too heavy to reach past the parser");
}

fn damaged(rng: &mut Rng, sources: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = rng.choice(sources).unwrap().clone();
    for _ in 0..rng.usize(1..4) {
        damage(rng, &mut bytes);
    }
    bytes
}

#[test]
fn a_damaged_page_of_docs_is_read_or_refused_and_its_links_cost_it_no_byte() {
    let page = "# Title\n\n<!-- whichagent: a.md show=access -->\n```markdown\n---\nname: a\ndescription: x\n---\n```\n\n\
        - An item\n\n  <!-- whichagent: and session -->\n  ```json\n  {\"args\": [\"-p\"]}\n  ```\n\n\
        <!-- whichagent-expect: { agent: a, expect: { canWrite: true } } -->\n";
    let make = |rng: &mut Rng| String::from_utf8_lossy(&damaged(rng, &[page.into()])).into_owned();
    for_all(500, make, |text| {
        let Ok(page) = Page::read("a.md", text) else { return Ok(()) };
        page.test(None);
        let linked = page.with_links("https://example.com/").unwrap();
        let mut kept = linked.bytes();
        if !text.contains("whichagent-link") && !text.bytes().all(|byte| kept.any(|it| it == byte)) {
            return Err(format!("bytes are lost in {linked:?}"));
        }
        let again =
            Page::read("a.md", &linked).map_err(|it| it.to_string())?.with_links("https://example.com/").unwrap();
        if again == linked { Ok(()) } else { Err(format!("a second run changes {linked:?} to {again:?}")) }
    });
}
