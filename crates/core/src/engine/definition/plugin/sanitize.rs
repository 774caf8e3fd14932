//! What Claude Code takes out of, or escapes in, the text that a plugin's agent shows to the model.

/// The tags that a description may keep, if they all nest properly.
const KEPT_TAGS: [&str; 2] = ["example", "commentary"];
/// The one-character form of `ESC [`, which starts a terminal's escape sequence.
const SEQUENCE_START: &str = "\u{9b}";

pub(super) fn description(text: &str) -> String {
    escape_tags(&without_controls(&without_escape_sequences(text)))
}

/// Whether a plugin's agent cannot have `c` in its name.
pub(super) fn is_forbidden_in_name(c: char) -> bool {
    c.is_control() || is_invisible(c) || is_line_break(c) || c == '<' || c == '>'
}

/// Drops sequences such as `ESC [ 31 m`: the start, the parameters, and one final character.
fn without_escape_sequences(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace("\u{1b}[", SEQUENCE_START);
    let mut parts = text.split(SEQUENCE_START);
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let after_parameters = part.trim_start_matches(|c| (' '..='?').contains(&c));
        plain.extend(after_parameters.chars().skip(1));
    }
    plain
}

/// Drops control characters and invisible ones. Every line break becomes LF.
fn without_controls(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        // These shape an emoji or a word of a joining script, and are kept there.
        let joins = matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}') && plain.ends_with(|last: char| !last.is_ascii());
        if is_line_break(c) {
            plain.push('\n');
        } else if c == '\t' || joins || !(c.is_control() || is_invisible(c)) {
            plain.push(c);
        }
    }
    plain
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Unicode's default-ignorable and private-use characters.
#[rustfmt::skip]
fn is_invisible(c: char) -> bool {
    matches!(u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e
        | 0x2060..=0x206f | 0x3164 | 0xe000..=0xf8ff | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffb | 0xe0000..)
}

/// `<` becomes `&lt;`, but in the kept tags, and before a digit if no `>` closes it.
fn escape_tags(text: &str) -> String {
    let keeps_tags = tags_nest(text);
    let mut parts = text.split('<');
    let mut escaped = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let is_comparison = part.starts_with(|c: char| c.is_ascii_digit()) && !part.contains('>');
        let stays = is_comparison || (keeps_tags && kept_tag(part).is_some());
        escaped.extend([if stays { "<" } else { "&lt;" }, part]);
    }
    escaped
}

/// The kept tag that follows a `<`, and whether it closes.
fn kept_tag(after_bracket: &str) -> Option<(&'static str, bool)> {
    let name = after_bracket.strip_prefix('/').unwrap_or(after_bracket);
    let tag = KEPT_TAGS.into_iter().find(|tag| name.strip_prefix(tag).is_some_and(|rest| rest.starts_with('>')))?;
    Some((tag, name.len() < after_bracket.len()))
}

fn tags_nest(text: &str) -> bool {
    let mut open = Vec::new();
    for (tag, closes) in text.split('<').skip(1).filter_map(kept_tag) {
        if !closes {
            open.push(tag);
        } else if open.pop() != Some(tag) {
            return false;
        }
    }
    open.is_empty()
}
