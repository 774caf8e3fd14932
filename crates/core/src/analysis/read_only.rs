//! Whether an agent claims to be read-only.

use memchr::memmem;

use super::Agent;
use crate::engine::node::find;
use crate::engine::text::{Span, span_of};

/// "Read-only" in several languages, in lower case.
const WORDS: [&str; 15] = [
    "read-only",
    "read only ",
    "readonly",
    "read_only",
    "lecture seule",
    "nur lesend",
    "schreibgeschützt",
    "sola lettura",
    "solo lectura",
    "somente leitura",
    "только для чтения",
    "只读",
    "唯讀",
    "読み取り専用",
    "읽기 전용",
];

/// After these, the word is about what the agent works on.
const THINGS: [&str; 9] =
    ["the ", "replica", "file system", "filesystem", "memory", "field", "propert", "volume", "view"];

/// What a prompt says before "read-only" when it means the agent. Prompts use the word for much else.
const ADDRESSES: [&str; 6] = ["you are", "you are a", "you are an", "you are strictly", "you're", "you're a"];

/// What follows "Read-only:" when that is an order, and not a heading over a list of tools or commands.
const PROHIBITIONS: [&str; 5] = ["never", "do not", "don't", "no edit", "must not"];

impl Agent<'_> {
    /// Whether its name, its description or its prompt says that it is read-only.
    pub fn says_read_only(self) -> bool {
        self.read_only_claim().is_some()
    }

    /// Where it says so. Nowhere in particular for a built-in.
    pub(crate) fn read_only_claim(self) -> Option<Span> {
        self.analysis.memo(self.definition).read_only_claim.get_or_init(|| self.find_claim()).clone()
    }

    fn find_claim(self) -> Option<Span> {
        let (definition, text) = (self.definition, self.definition.text());
        let in_description = || {
            // Examples of requests say what the user wants, not what the agent is.
            self.description().split("<example>").next().filter(|own| claims(own))?;
            let value = find(&definition.entries, "description").map_or(0..0, |entry| entry.value_span());
            let written = text[value.clone()].to_ascii_lowercase();
            let word = WORDS.iter().find_map(|word| Some((value.start + written.find(word)?, word.trim_end().len())));
            Some(word.map_or(value, |(start, length)| start..start + length))
        };
        let in_prompt = || addressed(self.source()?).map(|word| span_of(text, word));
        in_description().or_else(|| claims(definition.own_name()).then(|| definition.name_span())).or_else(in_prompt)
    }
}

fn claims(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_claim = |(at, word): (usize, &str)| {
        let rest = text[at + word.len()..].trim_start();
        !text[..at].ends_with("not ") && !THINGS.iter().any(|thing| rest.starts_with(thing))
    };
    WORDS.iter().any(|word| text.contains(word) && text.match_indices(word).any(is_claim))
}

/// The "read-only" of "you are read-only", or of a rule such as "- Read-only: never change a file".
fn addressed(prompt: &str) -> Option<&str> {
    let ends = memmem::find_iter(prompt.as_bytes(), "-only").chain(memmem::find_iter(prompt.as_bytes(), "-ONLY"));
    let mut words = ends.filter_map(|at| prompt.get(at.checked_sub("read".len())?..at + "-only".len()));
    words.find(|word| {
        let span = span_of(prompt, word);
        let (before, after) = (&prompt[..span.start], &prompt[span.end..]);
        word.eq_ignore_ascii_case("read-only") && (ends_in_address(before) || is_rule(before, after))
    })
}

fn ends_in_address(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '*', '_']);
    let before = before[before.floor_char_boundary(before.len().saturating_sub(20))..].to_ascii_lowercase();
    ADDRESSES.iter().any(|address| before.ends_with(address))
}

/// Whether the word starts a line or an item of a list, and a prohibition follows it.
fn is_rule(before: &str, after: &str) -> bool {
    let starts_line = before.trim_end_matches([' ', '*', '_', '-', '#']).ends_with('\n');
    let Some(rest) = after.trim_start_matches(['*', '_', ' ']).strip_prefix([':', '.', '—', '-']) else {
        return false;
    };
    let line = rest[..rest.floor_char_boundary(80)].lines().next().unwrap_or_default().to_ascii_lowercase();
    starts_line && PROHIBITIONS.iter().any(|words| line.contains(words))
}
