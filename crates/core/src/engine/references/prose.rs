//! Finds the words of a text that may be agents' names, as in "use the **code-finder** agent".

use super::ReferenceKind;
use super::calls::{Call, Certainty, bare_name, is_counter_example, is_name_character, is_placeholder};
use crate::engine::text::{Span, is_han};

/// What sets a name off as code, in bold or in quotes.
const MARKS: [char; 13] = ['`', '*', '"', '\'', '“', '”', '‘', '’', '„', '«', '»', '「', '」'];
/// "Agent" in English, German, Russian and Chinese is one of these starts, a stem, and one of these endings.
const NOUN_STARTS: [&str; 8] = ["", "sub", "sub-", "unter", "суб", "саб", "под", "子"];
const NOUN_STEMS: [&str; 4] = ["agent", "агент", "代理", "智能体"];
const NOUN_ENDINGS: [&str; 7] = ["", "s", "en", "а", "у", "ом", "ов"];
/// Words that tell Claude to call the agent that follows.
const ORDERS: &str = "ask call delegate dispatch invoke launch run spawn start use invoking launching spawning using \
    beauftrage benutze delegiere frage nutze ruf rufe starte verwende übergib benutzen nutzen rufen starten verwenden \
    вызови вызовите вызывай вызвать делегируй делегируйте запусти запустите запускай запустить используй используйте \
    использовать передай передайте попроси поручи 使用 调用 启动 委派给 委托给 交给";
/// What may stand between an order and the name.
const FILLERS: &str = "the to den an sie задачу";
/// The Chinese words that matter here, each before any that is a part of it. Three are about proxies.
const CHINESE: [&str; 13] = [
    "使用",
    "调用",
    "启动",
    "委派给",
    "委托给",
    "交给",
    "子代理",
    "子智能体",
    "智能体",
    "代理服务",
    "反向代理",
    "代理模式",
    "代理",
];
/// German joins its noun to the name.
const JOINED_NOUNS: [&str; 2] = ["-Agenten", "-Subagenten"];
/// How words end that say what an agent is like, such as "read-only".
const ADJECTIVES: [&str; 7] = ["-based", "-focused", "-in", "-level", "-only", "-purpose", "-specific"];

/// Every such word in `within`, in the order of the text.
pub(super) fn find(text: &str, within: Span) -> Vec<Call> {
    let (mut found, mut at) = (Vec::new(), within.start);
    while let Some(gap) = next_candidate(&text.as_bytes()[at..within.end]) {
        let start = at + gap;
        let word = bare_name(&text[start..within.end]);
        at = start + JOINED_NOUNS.iter().find_map(|noun| word.strip_suffix(noun)).unwrap_or(word).len();
        let certainty = certainty_of(text, start..at);
        found.extend(certainty.map(|certainty| Call { kind: ReferenceKind::Prose, span: start..at, certainty }));
    }
    found
}

/// Where the first word starts that has a joint, or follows a mark or `@`. No other can be a name, and most are others.
fn next_candidate(text: &[u8]) -> Option<usize> {
    static IS_SIGN: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < table.len() {
            table[byte] = matches!(byte as u8, b'-' | b':' | b'@' | b'`' | b'*' | b'"' | b'\'' | 0x80..=0xbf);
            byte += 1;
        }
        table
    };
    let is_in_name = |byte: &u8| is_name_character((*byte).into());
    let mut at = 0;
    loop {
        at += text[at..].iter().position(|byte| IS_SIGN[usize::from(*byte)])? + 1;
        let length = text[at..].iter().take_while(|byte| is_in_name(byte)).count();
        if length > 0 {
            let start = at - text[..at].iter().rev().take_while(|byte| is_in_name(byte)).count();
            at += length;
            if let Some(gap) = text[start..at].iter().position(u8::is_ascii_alphanumeric) {
                return Some(start + gap);
            }
        }
    }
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
    let has_joints = name.bytes().any(|byte| matches!(byte, b'-' | b':'));
    let is_path_or_flag = || name.contains('.') || before.ends_with(['/', '-', '_', '.']) || after.starts_with('/');
    if !is_marked && !has_joints || is_path_or_flag() {
        return None;
    }
    let rest = after.trim_start_matches(MARKS);
    let next = first_word(rest.strip_prefix('-').unwrap_or(rest).trim_start());
    let previous = words_backwards(before).next().unwrap_or_default();
    // The Chinese for an agent also means a proxy.
    let is_agent = |word: &str| is_noun(word) && !(word == "代理" && name.contains("proxy"));
    if !is_agent(previous) && !is_agent(next) {
        return (is_marked && has_joints).then_some(Certainty::MaybeProse);
    }
    // One word in bold or in quotes may only be stressed: use the **same** agent.
    let looks_like_name = is_marked && (has_joints || before.ends_with('`')) && !is_description(name);
    let is_sure =
        looks_like_name && follows_an_order(before) && !is_counter_example(text, word.start) && !is_negated(after);
    Some(if is_sure { Certainty::Name } else { Certainty::MaybeProse })
}

fn is_description(name: &str) -> bool {
    is_placeholder(name) || ADJECTIVES.iter().any(|end| name.ends_with(end))
}

/// As after "use the", "delegate to" or "launch the subagent". After "use a", any agent of that sort will do.
fn follows_an_order(before: &str) -> bool {
    let is_filler = |word: &&str| is_one_of(FILLERS, word) || is_noun(word);
    words_backwards(before).take(4).find(|word| !is_filler(word)).is_some_and(|word| is_one_of(ORDERS, word))
}

/// The words that `text` ends with, as far back as only spaces, colons and marks part them.
fn words_backwards(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let to_end = text.trim_end_matches(|c| matches!(c, ' ' | ':' | '：') || MARKS.contains(&c));
        let chinese: &[&str] = if to_end.ends_with(is_han) { &CHINESE } else { &[] };
        let before_chinese = chinese.iter().find_map(|word| to_end.strip_suffix(word));
        text = before_chinese.unwrap_or_else(|| to_end.trim_end_matches(is_in_spaced_word));
        Some(&to_end[text.len()..]).filter(|word| !word.is_empty())
    })
}

fn first_word(text: &str) -> &str {
    let spaced = || &text[..text.find(|c| !is_in_spaced_word(c)).unwrap_or(text.len())];
    let name = Some(bare_name(text)).filter(|name| !name.is_empty());
    let chinese: &[&str] = if text.starts_with(is_han) { &CHINESE } else { &[] };
    name.or_else(|| chinese.iter().copied().find(|word| text.starts_with(word))).unwrap_or_else(spaced)
}

fn is_in_spaced_word(c: char) -> bool {
    c.is_alphanumeric() && !is_han(c) || c == '-'
}

fn is_noun(word: &str) -> bool {
    let has_latin_stem = || word.as_bytes().array_windows::<5>().any(|it| it.eq_ignore_ascii_case(b"agent"));
    if word.is_ascii() && !has_latin_stem() {
        return false;
    }
    let word = word.to_lowercase();
    let is_stem_and_ending =
        |rest: &str| NOUN_STEMS.iter().filter_map(|stem| rest.strip_prefix(stem)).any(|it| NOUN_ENDINGS.contains(&it));
    NOUN_STARTS.iter().filter_map(|start| word.strip_prefix(start)).any(is_stem_and_ending)
}

/// German says "not" after the name: Verwende den `a-b` Agenten nicht.
fn is_negated(after: &str) -> bool {
    let clause = after[..after.floor_char_boundary(80)].split(['.', ',', ';', '\n']).next().unwrap_or_default();
    clause.split(' ').any(|word| is_one_of("nicht nie niemals", word))
}

/// `words` are in lower case, with a space between each two.
fn is_one_of(words: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    words.split(' ').any(|it| it == word)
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
    fn an_order_is_understood_in_german_russian_and_chinese() {
        for text in [
            "Verwende den `a-b` Agenten.",
            "Rufen Sie den Subagenten „a-b“ auf, wenn es nicht geht.",
            "Delegiere an den **a-b**-Agenten.",
            "Используй агента `a-b`.",
            "Сначала передай задачу субагенту «a-b».",
            "请使用 `a-b` 代理检查代码。",
            "不要猜。先调用子代理“a-b”。",
            "委派给**a-b**智能体",
        ] {
            assert_eq!(names(text), [("a-b", Name)], "{text}");
        }
        for text in [
            "Verwende den `a-b` Agenten nicht.",
            "Nutze einen `a-b` Agenten.",
            "Nutze den a-b-Agenten.",
            "Не используй агента `a-b`.",
            "Агент a-b читает файлы.",
            "Используй агентство `a-b`.",
            "不要使用 `a-b` 代理。",
            "使用 `a-b` 代理服务器。",
            "由a-b子代理负责。",
        ] {
            assert_eq!(names(text), [("a-b", MaybeProse)], "{text}");
        }
        assert_eq!(names("使用 `a-proxy` 代理"), [("a-proxy", MaybeProse)]);
        assert_eq!(names("Nutze die E-Mail. Используй pre-commit. 使用 pre-commit 检查。"), []);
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
