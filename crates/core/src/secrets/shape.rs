//! What secrets, their names and their stand-ins look like.

use whichagent_words::Phrase;

use super::scan::Zone;

pub(super) const PASSWORD: Phrase = phrase!(secrets_password);
pub(super) const ACCESS_TOKEN: Phrase = phrase!(secrets_access_token);

/// What an `Authorization` header says before its credentials.
pub(super) const SCHEMES: [&str; 4] = ["Bearer ", "Basic ", "token ", "Token "];

/// Prefix, the least length in all, and what it is.
const TOKENS: &[(&str, usize, Phrase)] = &[
    ("sk-ant-", 24, phrase!(secrets_anthropic_api_key)),
    ("sk-", 32, phrase!(secrets_api_key)),
    ("ghp_", 30, phrase!(secrets_github_token)),
    ("gho_", 30, phrase!(secrets_github_token)),
    ("ghu_", 30, phrase!(secrets_github_token)),
    ("ghs_", 30, phrase!(secrets_github_token)),
    ("ghr_", 30, phrase!(secrets_github_token)),
    ("github_pat_", 40, phrase!(secrets_github_token)),
    ("glpat-", 26, phrase!(secrets_gitlab_token)),
    ("xoxb-", 24, phrase!(secrets_slack_token)),
    ("xoxp-", 24, phrase!(secrets_slack_token)),
    ("xapp-", 24, phrase!(secrets_slack_token)),
    ("AKIA", 20, phrase!(secrets_aws_access_key)),
    ("ASIA", 20, phrase!(secrets_aws_access_key)),
    ("AIza", 39, phrase!(secrets_google_api_key)),
    ("sk_live_", 24, phrase!(secrets_stripe_key)),
    ("rk_live_", 24, phrase!(secrets_stripe_key)),
    ("whsec_", 30, phrase!(secrets_webhook_secret)),
    ("npm_", 40, phrase!(secrets_npm_token)),
    ("pypi-AgE", 40, phrase!(secrets_pypi_token)),
    ("hf_", 37, phrase!(secrets_hugging_face_token)),
    ("lin_api_", 40, phrase!(secrets_linear_key)),
    ("ntn_", 40, phrase!(secrets_notion_token)),
    ("GOCSPX-", 30, phrase!(secrets_google_client_secret)),
    ("dop_v1_", 60, phrase!(secrets_digitalocean_token)),
    ("dckr_pat_", 30, phrase!(secrets_docker_token)),
    ("sbp_", 40, phrase!(secrets_supabase_token)),
    ("shpat_", 38, phrase!(secrets_shopify_token)),
    ("figd_", 40, phrase!(secrets_figma_token)),
    ("ATATT3", 60, phrase!(secrets_atlassian_token)),
    ("gsk_", 50, phrase!(secrets_groq_key)),
    ("pplx-", 40, phrase!(secrets_perplexity_key)),
    ("tvly-", 32, phrase!(secrets_tavily_key)),
    ("eyJhbGci", 20, phrase!(secrets_json_web_token)),
    ("eyJ0eXAi", 20, phrase!(secrets_json_web_token)),
];

pub(super) fn known_token(word: &[u8]) -> Option<Phrase> {
    let (prefix, _, kind) =
        TOKENS.iter().find(|(prefix, least, _)| word.starts_with(prefix.as_bytes()) && word.len() >= *least)?;
    // Words joined by hyphens, as in `sk-learn-pipeline-for-2-models-at-once`, have no long part.
    // Without a digit, a part must be longer than words are.
    let long = if word.iter().any(u8::is_ascii_digit) { 10 } else { 16 };
    let has_long_part = word[prefix.len()..].split(|byte| b"-_".contains(byte)).any(|part| part.len() >= long);
    (has_long_part && !is_placeholder(word)).then_some(*kind)
}

/// The name of a key, flag or variable that holds a secret.
pub(super) struct SecretName {
    /// What it holds, with its article.
    pub(super) kind: Phrase,
    /// It is written in capitals, as variables are.
    pub(super) is_variable: bool,
    /// It only mentions a secret, as `TOKEN_FOR_CI` and `TOKEN_LIMIT` both do.
    is_doubtful: bool,
}

impl SecretName {
    pub(super) fn of(name: &[u8]) -> Option<Self> {
        let is_variable = || !name.iter().any(u8::is_ascii_lowercase);
        let (mut rest, mut is_doubtful) = (name, false);
        loop {
            if let Some(kind) = kind_named(rest) {
                return Some(Self { kind, is_variable: is_variable(), is_doubtful });
            }
            let (before, last) = without_last_word(rest)?;
            if is_among(last, &ABOUT_A_SECRET) {
                return None;
            }
            is_doubtful |= !last.iter().all(u8::is_ascii_digit) && !is_among(last, &WHICH_SECRET);
            rest = before;
        }
    }

    /// Whether `value` is a secret under this name.
    pub(super) fn holds(&self, value: &[u8], zone: Zone) -> bool {
        match zone {
            _ if self.is_doubtful => is_random(value),
            Zone::Configuration => is_literal(value),
            Zone::Prose => is_random(value) || (self.kind == PASSWORD && is_strong_password(value)),
        }
    }

    /// Whether several plain words after it are its value, where after `token:` they would be a sentence.
    pub(super) fn may_hold_words(&self) -> bool {
        !self.is_doubtful && (self.is_variable || self.kind == PASSWORD)
    }
}

/// Last words that say which secret it is, as in `API_KEY_PROD`.
const WHICH_SECRET: [&str; 14] = [
    "base",
    "base64",
    "b64",
    "value",
    "prod",
    "production",
    "staging",
    "dev",
    "test",
    "old",
    "new",
    "primary",
    "secondary",
    "backup",
];

/// Last words that make it a fact about a secret, as in `API_KEY_FILE`.
const ABOUT_A_SECRET: [&str; 10] = ["file", "path", "dir", "name", "id", "url", "uri", "helper", "hash", "arn"];

/// What a name that ends like this one holds.
fn kind_named(name: &[u8]) -> Option<Phrase> {
    let ends =
        |end: &str| name.len() >= end.len() && name[name.len() - end.len()..].eq_ignore_ascii_case(end.as_bytes());
    let is_last_word =
        |word: &str| ends(word) && name[..name.len() - word.len()].last().is_some_and(|it| b"_-".contains(it));
    match name.last()?.to_ascii_lowercase() {
        b'd' if ends("password") || ends("passwd") || is_last_word("pwd") => Some(PASSWORD),
        b's' if is_last_word("pass") || ends("credentials") => Some(PASSWORD),
        b'e' if ends("passphrase") => Some(PASSWORD),
        b'e' if ends("cookie") => Some(ACCESS_TOKEN),
        b'n' if ends("token") || ends("authorization") => Some(ACCESS_TOKEN),
        b'h' if is_last_word("auth") => Some(ACCESS_TOKEN),
        b't' if is_last_word("pat") => Some(ACCESS_TOKEN),
        b't' if ends("secret") => Some(phrase!(secrets_secret)),
        b'y' if is_last_word("key") || ["apikey", "secretkey", "accesskey", "privatekey"].into_iter().any(ends) => {
            Some(phrase!(secrets_key))
        }
        _ => None,
    }
}

/// `API_KEY` and `2`, of `API_KEY_2` or `API_KEY2`.
fn without_last_word(name: &[u8]) -> Option<(&[u8], &[u8])> {
    let digits = name.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let (before, number) = name.split_at(name.len() - digits);
    if digits > 0 && kind_named(before).is_some() {
        return Some((before, number));
    }
    let joint = name.iter().rposition(|byte| b"_-".contains(byte))?;
    Some((&name[..joint], &name[joint + 1..]))
}

fn is_among(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}

/// A value that is written out: no reference, path, version, flag, switch or stand-in.
pub(super) fn is_literal(value: &[u8]) -> bool {
    const WORDS: [&str; 12] = [
        "true", "false", "null", "none", "pass", "password", "passwd", "secret", "token", "string", "required",
        "postgres",
    ];
    let is_flag =
        value.starts_with(b"--") || matches!(value, [b'-', rest @ ..] if rest.iter().all(u8::is_ascii_lowercase));
    value.len() >= 4
        && !is_flag
        && !is_reference(value)
        && !is_path(value)
        && !is_version(value)
        && !is_among(value, &WORDS)
        && !is_placeholder(value)
}

/// Such as `$TOKEN`, `$(cat token)`, `%TOKEN%`, `{{ token }}`, `<token>` and `!env TOKEN`.
fn is_reference(value: &[u8]) -> bool {
    match value {
        [b'$', b'{' | b'(', ..] | [b'%', .., b'%'] | [b'%', b'(', ..] | [b'{' | b'<' | b'[', ..] | [b'(', .., b')'] => {
            true
        }
        [b'$', name @ ..] => !is_strong_password(name) || name.starts_with(b"env:"),
        [b'!', rest @ ..] => rest.contains(&b' '),
        _ => false,
    }
}

/// Such as `^0.7.1`, which the package `cookie` may have.
fn is_version(value: &[u8]) -> bool {
    value.contains(&b'.') && value.iter().all(|byte| byte.is_ascii_digit() || b".^~".contains(byte))
}

/// A key in base64 can start with `/` too, but its first part is no word.
fn is_path(value: &[u8]) -> bool {
    match value {
        [b'~' | b'.', b'/', ..] | [b'.', b'.', b'/', ..] => true,
        [b'/' | b'.', rest @ ..] => {
            let first_part = rest.split(|&byte| byte == b'/').next().unwrap_or(rest);
            !first_part.iter().skip(1).any(u8::is_ascii_uppercase) && !is_strong_password(first_part)
        }
        _ => false,
    }
}

/// What people choose when a form asks for capitals, small letters and digits. A call or a member in code is none.
fn is_strong_password(value: &[u8]) -> bool {
    value.len() >= 8
        && [u8::is_ascii_uppercase, u8::is_ascii_lowercase, u8::is_ascii_digit].iter().all(|is| value.iter().any(is))
        && !value.iter().any(|byte| b"()[{<. ".contains(byte))
        && !is_placeholder(value)
        && !contains_any(value, &["pass", "secure", "test"])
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
    contains_any(value, &SIGNS)
}

fn contains_any(value: &[u8], parts: &[&str]) -> bool {
    parts.iter().any(|part| value.windows(part.len()).any(|it| it.eq_ignore_ascii_case(part.as_bytes())))
}
