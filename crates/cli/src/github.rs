//! Workflow commands, which GitHub Actions shows on the lines of a pull request.

use std::io::{Result, Write};

use crate::output::plain;

/// How many annotations of each level GitHub shows of one step. The others are only in the log.
const SHOWN: usize = 10;

/// The text after a command's `::`.
pub(crate) fn message(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

/// The value of `file=` or `title=`.
pub(crate) fn property(text: &str) -> String {
    message(&plain(text)).replace(':', "%3A").replace(',', "%2C")
}

/// An annotation of this `level`, on a file's line if there is one.
pub(crate) fn annotate(
    level: &str,
    title: &str,
    line: Option<(&str, usize)>,
    text: &str,
    out: &mut impl Write,
) -> Result<()> {
    let place = line.map(|(file, line)| format!(",file={},line={line}", property(file))).unwrap_or_default();
    writeln!(out, "::{level} title={}{place}::{}", property(title), message(text))
}

/// A last line, if GitHub leaves annotations out. `counts` says how many of each level were written.
pub(crate) fn say_how_many_more(counts: &[usize], out: &mut impl Write) -> Result<()> {
    match counts.iter().map(|count| count.saturating_sub(SHOWN)).sum::<usize>() {
        0 => Ok(()),
        more => writeln!(out, "{}", say!(github_more, shown = SHOWN, more)),
    }
}
