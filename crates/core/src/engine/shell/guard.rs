//! Refuses what would make brush-parser overflow the stack, take exponential time or panic.
//!
//! It has no limits of its own, and in the page any of these would end the session.

use brush_parser::Token;

use super::ShellError;

/// Twice what Linux allows for one argument.
pub(super) const MAX_BYTES: usize = 256 << 10;
/// Levels of compound commands, and levels of substitutions. The grammar backtracks, so each may double the time.
pub(super) const MAX_DEPTH: usize = 10;
const MAX_TOKENS: usize = 10_000;
/// For the forms that the parser reads by recursion, and whose depth cannot be told before it has.
const MAX_RECURSIVE_FORMS: usize = 100;

/// Checks a text before it is split into tokens.
pub(super) fn check_text(text: &str) -> Result<(), ShellError> {
    if text.len() > MAX_BYTES {
        return Err(ShellError::TooLong);
    }
    let nesting = text.split('$').skip(1).filter(|after_dollar| may_hold_another_expansion(after_dollar));
    require(nesting.count() <= MAX_RECURSIVE_FORMS)
}

/// `${HOME}` and `$(git diff)` plainly end before the next `$`. With a quote or a bracket inside, that is not so plain.
fn may_hold_another_expansion(after_dollar: &str) -> bool {
    let closer = match after_dollar.chars().next() {
        Some('(') => ')',
        Some('{') => '}',
        Some('[') => ']',
        _ => return false,
    };
    let first_special = after_dollar[1..].chars().find(|&c| c == closer || "([<#'\"`\\".contains(c));
    first_special != Some(closer)
}

/// The text with blank lines after it. With a heredoc open at the end of its input, the tokenizer can loop for ever.
/// For each bracket that closes on a heredoc's first line it reads one character too many, and panics if there is none.
pub(super) fn padded(text: &str) -> String {
    let spare = if text.contains("<<") { text.matches([')', '}', ']', '<', '\\', '\n']).count() + 2 } else { 0 };
    [text, &"\n".repeat(spare)].concat()
}

/// Checks tokens before their commands are looked for.
pub(super) fn check_tokens(tokens: &[Token]) -> Result<(), ShellError> {
    let prefixes = tokens.iter().filter(|token| matches!(token.to_str(), "!" | "coproc"));
    require(tokens.len() <= MAX_TOKENS && prefixes.count() <= MAX_RECURSIVE_FORMS)?;
    require(!tokens.iter().any(|token| has_deep_subscript(token.to_str())))?;
    require(!tokens.windows(2).any(|pair| is_huge_descriptor(&pair[0], &pair[1])))?;
    require(depth(tokens) <= MAX_DEPTH)
}

/// Any word that starts like `a[…` is tried as an assignment to an array, with backtracking at each bracket.
fn has_deep_subscript(word: &str) -> bool {
    let after_name = word.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    after_name.len() < word.len() && after_name.starts_with('[') && after_name.matches(['(', '[', '{']).count() > 4
}

/// As in `99999999999> out`.
fn is_huge_descriptor(number: &Token, next: &Token) -> bool {
    let digits = number.to_str();
    let is_redirection = matches!(next, Token::Operator(operator, _) if operator.starts_with(['<', '>']));
    is_redirection && digits.bytes().all(|byte| byte.is_ascii_digit()) && digits.parse::<i32>().is_err()
}

/// How deeply compound commands nest. Where a word's role is in doubt, this errs towards deeper.
fn depth(tokens: &[Token]) -> usize {
    let mut awaited_closers = Vec::new();
    let mut deepest = 0;
    let mut previous = "\n";
    for (index, token) in tokens.iter().enumerate() {
        let text = token.to_str();
        let next = tokens.get(index + 1).map_or("", Token::to_str);
        let is_case_pattern = text == "esac" && matches!(next, ")" | "|");
        let can_close = matches!(text, ")" | "]]") || matches!(previous, "\n" | ";" | ";;" | "&" | ")");
        if awaited_closers.last() == Some(&text) && can_close && !is_case_pattern {
            awaited_closers.pop();
        } else {
            awaited_closers.extend(closer_of(text));
        }
        deepest = deepest.max(awaited_closers.len());
        previous = text;
    }
    deepest
}

fn closer_of(opener: &str) -> Option<&'static str> {
    match opener {
        "(" => Some(")"),
        "{" => Some("}"),
        "[[" => Some("]]"),
        "if" => Some("fi"),
        "case" => Some("esac"),
        "for" | "while" | "until" => Some("done"),
        _ => None,
    }
}

fn require(is_within_limit: bool) -> Result<(), ShellError> {
    if is_within_limit { Ok(()) } else { Err(ShellError::TooComplex) }
}
