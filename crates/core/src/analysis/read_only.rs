//! Whether an agent claims to be read-only.

use memchr::memmem;
use whichagent_words::Language;

use super::Agent;
use crate::engine::node::find;
use crate::engine::text::{Span, span_of};

/// "Read-only" in several languages, in lower case.
const WORDS: [&str; 11] = [
    "read-only",
    "read only ",
    "readonly",
    "read_only",
    "lecture seule",
    "sola lettura",
    "solo lectura",
    "somente leitura",
    "唯讀",
    "読み取り専用",
    "읽기 전용",
];

/// The same in German, Russian and Chinese, which are also looked for in a prompt.
#[rustfmt::skip]
const TRANSLATED_WORDS: [&str; 10] = [
    "nur lesend", "rein lesend", "ausschließlich lesend", "schreibgeschützt", "nur lesezugriff",
    "только для чтения", "только чтение", "только чтения", "только на чтение", "只读",
];

/// What a description promises outright in those languages.
#[rustfmt::skip]
const PROMISES: [&str; 9] = [
    "nur-lese", "ändert nichts", "ändert keine dateien", "ничего не меняет", "ничего не изменяет", "не изменяет файлы",
    "不修改任何文件", "不会修改任何文件", "不做任何修改",
];

const NEGATIONS: [&str; 6] = ["not ", "nicht ", "kein ", " не ", "不是", "非"];

/// Before these, the word is about what the agent works on.
#[rustfmt::skip]
const THINGS: [&str; 21] = [
    "the ", "replica", "file system", "filesystem", "memory", "field", "propert", "volume", "view",
    "an d", "außer", "кроме", "副本", "从库", "文件系统", "字段", "属性", "视图", "内存", "卷", "取",
];

/// The same after a German adjective's ending.
const GERMAN_THINGS: [&str; 6] = ["replika", "datei", "feld", "eigenschaft", "ordner", "verzeichnis"];

/// In Russian the thing comes first. These are how its words start.
const THINGS_BEFORE: [&str; 7] = ["реплик", "поле", "поля", "свойств", "систем", "файл", "представлени"];

/// What a prompt says before "read-only" when it means the agent. Prompts use the word for much else.
#[rustfmt::skip]
const ADDRESSES: [&str; 26] = [
    "you are", "you are a", "you are an", "you are strictly", "you're", "you're a",
    "du bist", "du bist ein", "du arbeitest", "du hast", "sie sind ein", "sie arbeiten",
    "ты агент", "ты — агент", "ты работаешь", "ты работаешь в режиме", "вы работаете", "вы работаете в режиме",
    "работай в режиме", "у тебя доступ",
    "你是", "你是一个", "你是一名", "你是一位", "你处于", "你以",
];

/// What follows "Read-only:" when that is an order, and not a heading over a list of tools or commands.
#[rustfmt::skip]
const PROHIBITIONS: [&str; 16] = [
    "never", "do not", "don't", "no edit", "must not", " nie", " keine ", " nichts",
    "никогда", " не ", "нельзя", "不要", "不得", "禁止", "绝不", "不修改",
];

impl Agent<'_> {
    /// Whether its name, its description or its prompt says that it is read-only.
    pub fn says_read_only(self) -> bool {
        self.read_only_claim().is_some()
    }

    /// Where it says so. Nowhere in particular for a built-in.
    pub(crate) fn read_only_claim(self) -> Option<Span> {
        self.analysis.memo(self.definition).of_text.read_only_claim.get_or_init(|| self.find_claim()).clone()
    }

    fn find_claim(self) -> Option<Span> {
        let (definition, text) = (self.definition, self.definition.text());
        let in_description = || {
            // Examples of requests say what the user wants, not what the agent is.
            // A built-in's description is a message of ours, and the answer must be the same in every language.
            Language::English.during(|| self.description()).split("<example>").next().filter(|own| claims(own))?;
            let value = find(&definition.entries, "description").map_or(0..0, |entry| entry.value_span());
            let written = text[value.clone()].to_ascii_lowercase();
            let word = all_words().find_map(|word| Some((value.start + written.find(word)?, word.trim_end().len())));
            Some(word.map_or(value, |(start, length)| start..start + length))
        };
        let in_prompt = || addressed(self.source()?).map(|word| span_of(text, word));
        in_description().or_else(|| claims(definition.own_name()).then(|| definition.name_span())).or_else(in_prompt)
    }
}

fn all_words() -> impl Iterator<Item = &'static str> {
    WORDS.iter().chain(&TRANSLATED_WORDS).chain(&PROMISES).copied()
}

fn claims(text: &str) -> bool {
    let text = format!(" {}", text.to_lowercase());
    let is_claim = |(at, word): (usize, &str)| {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        let previous =
            before.rsplit(' ').nth(1).filter(|it| word.starts_with("только") && it.ends_with(char::is_alphabetic));
        let follows_thing = previous.is_some_and(|it| THINGS_BEFORE.iter().any(|thing| it.starts_with(thing)));
        !NEGATIONS.iter().any(|not| before.ends_with(not)) && !follows_thing && !starts_with_thing(after)
    };
    all_words().any(|word| text.contains(word) && text.match_indices(word).any(is_claim))
}

/// `text` is in lower case, and may start with the ending of a German adjective.
fn starts_with_thing(text: &str) -> bool {
    match ["e ", "em ", "en ", "er ", "es "].iter().find_map(|ending| text.strip_prefix(ending)) {
        Some(rest) => GERMAN_THINGS.iter().any(|thing| rest.starts_with(thing)),
        None => THINGS.iter().any(|thing| text.trim_start().starts_with(thing)),
    }
}

/// The "read-only" of "you are read-only", or of a rule such as "- Read-only: never change a file".
fn addressed(prompt: &str) -> Option<&str> {
    let ends = memmem::find_iter(prompt.as_bytes(), "-only").chain(memmem::find_iter(prompt.as_bytes(), "-ONLY"));
    let words = ends.filter_map(|at| prompt.get(at.checked_sub("read".len())?..at + "-only".len()));
    let english = words.filter(|word| word.eq_ignore_ascii_case("read-only"));
    english.chain(TRANSLATED_WORDS.iter().flat_map(|word| said_of_no_thing(prompt, word))).find(|word| {
        let span = span_of(prompt, word);
        let (before, after) = (&prompt[..span.start], &prompt[span.end..]);
        ends_in_address(before) || is_rule(before, after)
    })
}

/// Each place of `word`, with a capital or without, that none of the [`THINGS`] follows.
fn said_of_no_thing<'a>(prompt: &'a str, word: &'static str) -> impl Iterator<Item = &'a str> {
    // Only the first letter of each of its words may be a capital, so the end of the last is spelt one way.
    let last = word.rsplit(' ').next().unwrap_or(word);
    let end = &last[last.ceil_char_boundary(1)..];
    memmem::find_iter(prompt.as_bytes(), end).filter_map(move |at| {
        let (through, after) = prompt.split_at(at + end.len());
        let found = through.get(through.len().checked_sub(word.len())?..).filter(|it| it.to_lowercase() == word)?;
        (!starts_with_thing(&after[..after.floor_char_boundary(30)].to_lowercase())).then_some(found)
    })
}

fn ends_in_address(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '*', '_', '«']);
    let before = before[before.floor_char_boundary(before.len().saturating_sub(50))..].to_lowercase();
    ADDRESSES.iter().any(|address| before.ends_with(address))
}

/// Whether the word starts a line or an item of a list, and a prohibition follows it.
fn is_rule(before: &str, after: &str) -> bool {
    let starts_line = before.trim_end_matches([' ', '*', '_', '-', '#']).ends_with('\n');
    let Some(rest) = after.trim_start_matches(['*', '_', ' ']).strip_prefix([':', '.', '—', '-', '：', '。'])
    else {
        return false;
    };
    let line = rest[..rest.floor_char_boundary(80)].lines().next().unwrap_or_default().to_lowercase();
    starts_line && PROHIBITIONS.iter().any(|words| line.contains(words))
}
