//! Damaged lessons never panic the reader. `WHICHAGENT_CASES` and `WHICHAGENT_SEED` make a longer or another run.

use std::panic::catch_unwind;

use fastrand::Rng;
use whichagent_core::link;
use whichagent_course::{Course, Progress, Route, Source};

use crate::{built_in, lesson_files};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\r", "\t", " ", "  - ", ": ", "? ", "|", ">-", "[", "]", "{", "}", ",", "\"", "'", "\\", "#", "&a ", "*a",
    "!t ", "---\n", "...\n", "%YAML 1.2\n", "~", "null", "é", "课", "🚀", "\u{feff}", "\u{85}", "\u{2028}", "\0", "\\ud83d",
    "-1", "99999999999", "../", "lessons: ", "expect: ", "then: ", "base64: ", "not: ", "&c1=", "%FF",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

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
    drop((Course::is_meant(bytes), Progress::from_json(&text), Route::parse(&text)));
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
    let (first, cases) = (setting("WHICHAGENT_SEED", 0), setting("WHICHAGENT_CASES", 500));
    let mut still_read = 0;
    for seed in first..first + cases {
        let mut rng = Rng::with_seed(seed);
        let mut bytes = rng.choice(&sources).unwrap().clone();
        for _ in 0..rng.usize(1..4) {
            damage(&mut rng, &mut bytes);
        }
        let read = catch_unwind(|| check(&bytes));
        still_read += u64::from(read.unwrap_or_else(|_| panic!("WHICHAGENT_SEED={seed} WHICHAGENT_CASES=1")));
    }
    println!("{still_read} of {cases} damaged lessons were still read");
    assert!(cases < 100 || still_read > cases / 20, "the damage is too heavy to reach past the parser");
}
