//! Finds the words of a text that may be agents' names, as in "use the **code-finder** agent".

use super::ReferenceKind;
use super::calls::{Call, Certainty, bare_name, is_counter_example, is_name_character, is_placeholder};
use crate::engine::text::Span;

/// What sets a name off as code, in bold or in quotes.
const MARKS: [char; 8] = ['`', '*', '"', '\'', '“', '”', '‘', '’'];
const NOUNS: [&str; 3] = ["agent", "subagent", "sub-agent"];
/// Words that tell Claude to call the agent that follows.
#[rustfmt::skip]
const ORDERS: [&str; 14] = [
    "ask", "call", "delegate", "dispatch", "invoke", "launch", "run", "spawn", "start", "use",
    "invoking", "launching", "spawning", "using",
];
/// How words end that say what an agent is like, such as "read-only".
const ADJECTIVES: [&str; 7] = ["-based", "-focused", "-in", "-level", "-only", "-purpose", "-specific"];

/// Every such word in `within`, in the order of the text.
pub(super) fn find(text: &str, within: Span) -> Vec<Call> {
    let (mut found, mut at) = (Vec::new(), within.start);
    while let Some(gap) = text.as_bytes()[at..within.end].iter().position(u8::is_ascii_alphanumeric) {
        let start = at + gap;
        at = start + bare_name(&text[start..within.end]).len();
        let certainty = certainty_of(text, start..at);
        found.extend(certainty.map(|certainty| Call { kind: ReferenceKind::Prose, span: start..at, certainty }));
    }
    found
}

/// The fewest words in which [`find`] finds this name, and is as sure of it.
pub(crate) fn shortest(name: &str, certainty: Certainty) -> String {
    let order = if certainty == Certainty::Name { "use " } else { "" };
    format!("{order}`{name}` agent")
}

/// `None` if the word is no name at all.
fn certainty_of(text: &str, word: Span) -> Option<Certainty> {
    let (before, name, after) = (&text[..word.start], &text[word.clone()], &text[word.end..]);
    if let Some(before) = before.strip_suffix('@') {
        // `me@host` is an address, and `@kit/core` a package.
        return (!before.ends_with(is_name_character) && !after.starts_with('/')).then_some(Certainty::MaybeProse);
    }
    let is_marked = before.ends_with(MARKS) && after.trim_start_matches(':').starts_with(MARKS);
    let has_joints = name.contains(['-', ':']);
    let is_path_or_flag = name.contains('.') || before.ends_with(['/', '-', '_', '.']) || after.starts_with('/');
    if !is_marked && !has_joints || is_path_or_flag {
        return None;
    }
    let next = bare_name(after.trim_start_matches(MARKS).trim_start());
    let previous = words_backwards(before).next().unwrap_or_default();
    let is_beside_noun = [previous, next].iter().any(|word| is_one_of(&NOUNS, word.trim_end_matches('s')));
    if !is_beside_noun {
        return (is_marked && has_joints).then_some(Certainty::MaybeProse);
    }
    // One word in bold or in quotes may only be stressed: use the **same** agent.
    let looks_like_name = is_marked && (has_joints || before.ends_with('`')) && !is_description(name);
    let is_sure = looks_like_name && follows_an_order(before) && !is_counter_example(text, word.start);
    Some(if is_sure { Certainty::Name } else { Certainty::MaybeProse })
}

fn is_description(name: &str) -> bool {
    is_placeholder(name) || ADJECTIVES.iter().any(|end| name.ends_with(end))
}

/// As after "use the", "delegate to" or "launch the subagent". After "use a", any agent of that sort will do.
fn follows_an_order(before: &str) -> bool {
    let is_filler = |word: &&str| is_one_of(&["the", "to"], word) || is_one_of(&NOUNS, word);
    words_backwards(before).take(4).find(|word| !is_filler(word)).is_some_and(|word| is_one_of(&ORDERS, word))
}

/// The words that `text` ends with, as far back as only spaces, colons and marks part them.
fn words_backwards(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let to_end = text.trim_end_matches(|c| c == ' ' || c == ':' || MARKS.contains(&c));
        text = to_end.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
        Some(&to_end[text.len()..]).filter(|word| !word.is_empty())
    })
}

fn is_one_of(words: &[&str], word: &str) -> bool {
    words.iter().any(|it| it.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::Certainty::{self, MaybeProse, Name};
    use super::{find, shortest};

    fn names(text: &str) -> Vec<(&str, Certainty)> {
        find(text, 0..text.len()).into_iter().map(|call| (&text[call.span], call.certainty)).collect()
    }

    #[test]
    fn an_order_to_call_a_marked_name_is_sure() {
        for text in [
            "First use the **a-b** agent to list the files.",
            "Launch the `a-b` subagent.",
            "Delegate to the “a-b” sub-agent",
            "- Spawn \"a-b\" agents",
            "Invoke the subagent **`a-b`**.",
            "Use the `a-b`\nagent.",
            &shortest("a-b", Name),
        ] {
            assert_eq!(names(text), [("a-b", Name)], "{text}");
        }
        assert_eq!(names("Ask the `critic` agent."), [("critic", Name)]);
    }

    #[test]
    fn other_names_count_only_if_an_agent_has_them() {
        for (text, name) in [
            ("- **a-b** - finds notes", "a-b"),
            ("- **a-b:** finds notes", "a-b"),
            ("Then `kit:critic`.", "kit:critic"),
            ("Use the a-b agent.", "a-b"),
            ("**Agent**: a-b", "a-b"),
            ("Ask @critic.", "critic"),
            ("The `critic` agent reads it.", "critic"),
            ("Use a **a-b** agent.", "a-b"),
            ("Use the **same** agent.", "same"),
            ("Use the **read-only** agent.", "read-only"),
            ("Use the `my-helper` agent.", "my-helper"),
            ("Never use the `a-b` agent.", "a-b"),
            (&shortest("critic", MaybeProse), "critic"),
        ] {
            assert_eq!(names(text), [(name, MaybeProse)], "{text}");
        }
    }

    #[test]
    fn plain_words_paths_flags_and_addresses_are_no_names() {
        for text in [
            "Use the review agent on a well-known file.",
            "Run `make`, then **stop**.",
            "Use the `a-b.md` agent, the docs/a-b agent, `/a-b` or `--a-b`.",
            "me@host, @kit/core",
            "A first-class agent-native design",
        ] {
            assert_eq!(names(text), [], "{text}");
        }
    }
}
