//! How far the frontmatter reaches in a file's bytes, as its author meant it, without reading any YAML.

use memchr::memmem;

/// Frontmatter that starts this many lines down still counts.
const LINES_ABOVE: usize = 6;

/// Where the author meant the frontmatter to end, which may be after Claude Code stops reading it. 0 if there is none.
pub(crate) fn meant_end(bytes: &[u8]) -> usize {
    let mut end = 0;
    let mut opened = None;
    for (number, line) in lines(bytes).enumerate() {
        end += line.len();
        match opened {
            None if line.trim_ascii_end().ends_with(b"---") => {
                // Below other text, a rule between paragraphs is more likely, unless a field follows.
                let next = bytes[end..].trim_ascii_start();
                let has_field = [&b"name:"[..], b"description:"].iter().any(|field| next.starts_with(field));
                opened = (number == 0 || has_field).then_some(end);
            }
            None if number >= 2 * LINES_ABOVE => return 0,
            Some(_) if line.starts_with(b"---") => {
                return end + usize::from(line.ends_with(b"\r") && bytes[end..].starts_with(b"\n"));
            }
            _ => {}
        }
    }
    let Some(start) = opened else { return 0 };
    let unclosed = || memmem::find(&bytes[start..], b"\n\n").map_or(bytes.len(), |blank| start + blank + 1);
    memmem::find(&bytes[start..], b"---").map_or_else(unclosed, |close| start + close + 3)
}

/// Each line with its end, where CR and LF each end one.
fn lines(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = memchr::memchr2(b'\n', b'\r', rest).map_or(rest.len(), |end| end + 1);
        rest.split_off(..length).filter(|line| !line.is_empty())
    })
}
