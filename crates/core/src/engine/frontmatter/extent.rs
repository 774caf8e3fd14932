//! How far the frontmatter reaches in a file's bytes, as its author meant it, without reading any YAML.

use memchr::memmem;

/// Frontmatter that starts below this many line ends does not count. A CRLF is two.
const MOST_LINE_ENDS_ABOVE: usize = 12;

/// Where the author meant the frontmatter to end, which may be after Claude Code stops reading it. 0 if there is none.
pub(crate) fn meant_end(bytes: &[u8]) -> usize {
    let Some(start) = after_opening(bytes) else { return 0 };
    let rest = &bytes[start..];
    let closed_in_a_line = || Some(memmem::find(rest, b"---")? + "---".len());
    let first_blank_line = || Some(memmem::find(rest, b"\n\n")? + 1);
    start + after_closing_line(rest).or_else(closed_in_a_line).or_else(first_blank_line).unwrap_or(rest.len())
}

fn after_opening(bytes: &[u8]) -> Option<usize> {
    let mut end = 0;
    for (number, line) in lines(bytes).enumerate().take(MOST_LINE_ENDS_ABOVE + 1) {
        end += line.len();
        // Below other text, a rule between paragraphs is more likely, unless a field follows.
        let next = || bytes[end..].trim_ascii_start();
        let has_field = || next().starts_with(b"name:") || next().starts_with(b"description:");
        if line.trim_ascii_end().ends_with(b"---") && (number == 0 || has_field()) {
            return Some(end);
        }
    }
    None
}

fn after_closing_line(bytes: &[u8]) -> Option<usize> {
    let mut end = 0;
    for line in lines(bytes) {
        end += line.len();
        if line.starts_with(b"---") {
            return Some(end + usize::from(line.ends_with(b"\r") && bytes[end..].starts_with(b"\n")));
        }
    }
    None
}

/// Each line with its end, where CR and LF each end one.
fn lines(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = memchr::memchr2(b'\n', b'\r', rest).map_or(rest.len(), |end| end + 1);
        rest.split_off(..length).filter(|line| !line.is_empty())
    })
}
