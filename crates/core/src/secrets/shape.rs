//! What secrets, their names and their stand-ins look like.

/// Prefix, the least length in all, and what it is.
const TOKENS: [(&str, usize, &str); 24] = [
    ("sk-ant-", 24, "an Anthropic API key"),
    ("sk-", 32, "an API key"),
    ("ghp_", 30, "a GitHub token"),
    ("gho_", 30, "a GitHub token"),
    ("ghu_", 30, "a GitHub token"),
    ("ghs_", 30, "a GitHub token"),
    ("ghr_", 30, "a GitHub token"),
    ("github_pat_", 40, "a GitHub token"),
    ("glpat-", 26, "a GitLab token"),
    ("xoxb-", 24, "a Slack token"),
    ("xoxp-", 24, "a Slack token"),
    ("xapp-", 24, "a Slack token"),
    ("AKIA", 20, "an AWS access key"),
    ("ASIA", 20, "an AWS access key"),
    ("AIza", 39, "a Google API key"),
    ("sk_live_", 24, "a Stripe key"),
    ("rk_live_", 24, "a Stripe key"),
    ("whsec_", 30, "a webhook secret"),
    ("npm_", 40, "an npm token"),
    ("pypi-AgE", 40, "a PyPI token"),
    ("hf_", 37, "a Hugging Face token"),
    ("lin_api_", 40, "a Linear key"),
    ("ntn_", 40, "a Notion token"),
    ("eyJhbGci", 20, "a JSON web token"),
];

pub(super) fn known_token(word: &[u8]) -> Option<&'static str> {
    let (prefix, _, kind) =
        TOKENS.iter().find(|(prefix, least, _)| word.starts_with(prefix.as_bytes()) && word.len() >= *least)?;
    // Words joined by hyphens, as in `sk-learn-pipeline-for-2-models-at-once`, have no long part.
    // Without a digit, a part must be longer than words are.
    let long = if word.iter().any(u8::is_ascii_digit) { 10 } else { 16 };
    let has_long_part = word[prefix.len()..].split(|byte| b"-_".contains(byte)).any(|part| part.len() >= long);
    (has_long_part && !is_placeholder(word)).then_some(kind)
}

/// What a key, flag or variable of this name holds, if that is a secret.
pub(super) fn secret_name(name: &[u8]) -> Option<&'static str> {
    let ends =
        |end: &str| name.len() >= end.len() && name[name.len() - end.len()..].eq_ignore_ascii_case(end.as_bytes());
    let is_last_word =
        |word: &str| ends(word) && name[..name.len() - word.len()].last().is_some_and(|it| b"_-".contains(it));
    match name.last()?.to_ascii_lowercase() {
        b'd' if ends("password") || ends("passwd") || is_last_word("pwd") => Some("a password"),
        b's' if is_last_word("pass") || ends("credentials") => Some("a password"),
        b'e' if ends("passphrase") => Some("a password"),
        b'e' if ends("cookie") => Some("an access token"),
        b'n' if ends("token") || ends("authorization") => Some("an access token"),
        b'h' if is_last_word("auth") => Some("an access token"),
        b't' if is_last_word("pat") => Some("an access token"),
        b't' if ends("secret") => Some("a secret"),
        b'y' if is_last_word("key") || ends("apikey") || ends("secretkey") || ends("accesskey") => Some("a key"),
        _ => None,
    }
}

/// A value that is written out: no reference, path, switch or stand-in.
pub(super) fn is_literal(value: &[u8]) -> bool {
    const WORDS: [&str; 12] = [
        "true", "false", "null", "none", "pass", "password", "passwd", "secret", "token", "string", "required",
        "postgres",
    ];
    value.len() >= 4
        && !b"$<{[(%*&!|>/~.-#".contains(&value[0])
        && !WORDS.iter().any(|word| value.eq_ignore_ascii_case(word.as_bytes()))
        && !is_placeholder(value)
}

/// A literal that a generator made, not a person: it keeps changing between digits, capitals and small letters.
pub(super) fn is_random(value: &[u8]) -> bool {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let changes = value.windows(2).filter(|pair| class(&pair[0]) != class(&pair[1])).count();
    value.len() >= 12
        && changes * 10 >= value.len() * 3
        && value.iter().filter(|byte| byte.is_ascii_digit()).count() >= 2
        && !value.iter().any(|byte| b"()[{<$: ".contains(byte))
        && is_literal(value)
}

fn is_placeholder(value: &[u8]) -> bool {
    const SIGNS: [&str; 13] = [
        "xxxx",
        "****",
        "...",
        "…",
        "your",
        "example",
        "placeholder",
        "changeme",
        "redacted",
        "replace",
        "dummy",
        "_here",
        "${",
    ];
    let value = value.to_ascii_lowercase();
    SIGNS.iter().any(|sign| value.windows(sign.len()).any(|part| part == sign.as_bytes()))
}
