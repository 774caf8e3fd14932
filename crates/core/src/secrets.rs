//! Finds likely secrets, masks them, and makes text fit to show.
//!
//! ```
//! let text = "DATABASE_URL=postgres://app:k8Jw2nQz@db.internal/app";
//! let found = whichagent_core::secrets::find(text);
//! assert_eq!(&text[found[0].range.clone()], "k8Jw2nQz");
//! ```

mod address;
pub(crate) mod arguments;
mod commands;
pub(crate) mod encoding;
mod fields;
pub(crate) mod known;
mod named;
pub(crate) mod private;
mod redact;
mod scan;
mod shape;
mod tokens;
mod value;

use std::ops::Range;

use whichagent_words::Phrase;

pub use redact::{Redactor, escape, excerpt, marked};

use crate::engine::text::Source;
use crate::engine::workspace::{Contents, Workspace};
pub(crate) use encoding::in_any_encoding;
use private::{Found, of_secrets};

/// Stands where a secret was. It is plain text to YAML, JSON and a shell.
pub const MASK: &str = "REDACTED";

/// Text that is likely a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Secret {
    /// Its bytes in the text.
    pub range: Range<usize>,
    /// What it seems to be, with its article: "a GitHub token".
    pub kind: Phrase,
}

/// A likely secret in a workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The file, the arguments or the environment.
    pub file: Source,
    /// The line in the file, or the place of the argument or variable, from 1.
    pub line: usize,
    /// What it seems to be, with its article.
    pub kind: Phrase,
}

/// The likely secrets in `text`, in order and apart. Placeholders and references such as `${TOKEN}` are none.
pub fn find(text: &str) -> Vec<Secret> {
    scan::file(text.as_bytes())
}

/// What [`find`] finds in a file's [text](Contents::text). The file is scanned once, however often this is asked.
pub fn in_file(contents: &Contents) -> Vec<Secret> {
    let found = contents.secrets(|text| find(text).into_iter().map(|secret| (secret.range, secret.kind)).collect());
    found.iter().map(|(range, kind)| Secret { range: range.clone(), kind: *kind }).collect()
}

/// Where the likely secrets of a workspace are: those that [`mask`] would mask.
pub fn findings(workspace: &Workspace) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (path, contents) in &workspace.files {
        let text = encoding::decoded(contents);
        let secrets = if contents.as_str().is_some() { in_file(contents) } else { find(&text) };
        let (mut line, mut counted) = (1, 0);
        for secret in secrets {
            line += text[counted..secret.range.start].matches('\n').count();
            counted = secret.range.start;
            findings.push(Finding { file: path.into(), line, kind: secret.kind });
        }
    }
    for (file, values) in [(Source::Args, in_arguments(workspace)), (Source::Env, in_variables(workspace))] {
        for (index, secrets) in values.iter().enumerate() {
            findings.extend(secrets.iter().map(|it| Finding { file: file.clone(), line: index + 1, kind: it.kind }));
        }
    }
    findings
}

/// The workspace with [`MASK`] for each likely secret in its files, arguments and variables, and where they were.
pub fn mask(workspace: &Workspace) -> (Workspace, Vec<Finding>) {
    let mut masked = workspace.clone();
    for contents in masked.files.values_mut() {
        let bytes = in_any_encoding(contents.bytes(), |text| replace(text, &in_bytes(text)));
        if bytes != contents.bytes() {
            *contents = bytes.into();
        }
    }
    let arguments = masked.args.iter_mut().zip(in_arguments(workspace));
    let variables = masked.env.values_mut().zip(in_variables(workspace));
    for (value, secrets) in arguments.chain(variables) {
        *value = String::from_utf8_lossy(&replace(value.as_bytes(), &of_secrets(secrets))).into_owned();
    }
    (masked, findings(workspace))
}

/// The likely secrets of a file's bytes, which need not be UTF-8.
pub(crate) fn in_bytes(text: &[u8]) -> Vec<Found> {
    of_secrets(scan::file(text))
}

/// The secrets of each argument.
fn in_arguments(workspace: &Workspace) -> Vec<Vec<Secret>> {
    let mut flag = "";
    let mut secrets = Vec::new();
    for argument in &workspace.args {
        secrets.push(in_value(flag, argument));
        flag = if argument.starts_with("--") && !argument.contains('=') { argument } else { "" };
    }
    secrets
}

/// The secrets of each variable's value.
fn in_variables(workspace: &Workspace) -> Vec<Vec<Secret>> {
    workspace.env.iter().map(|(name, value)| in_value(name, value)).collect()
}

/// The secrets in the value of a flag or variable: all of it, if `name` says that it is one.
pub(crate) fn in_value(name: &str, value: &str) -> Vec<Secret> {
    match shape::SecretName::of(name.as_bytes()) {
        Some(name) if name.holds(value.as_bytes(), scan::Zone::Configuration) => {
            vec![Secret { range: 0..value.len(), kind: name.kind }]
        }
        _ => scan::configuration(value.as_bytes()),
    }
}

/// Line breaks inside a value stay, with their indentation, and so does a `---`, at which Claude Code ends the
/// frontmatter. So the YAML around it reads as before.
pub(crate) fn replace(text: &[u8], found: &[Found]) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    let mut done = 0;
    for Found { range, stand_in, .. } in found {
        out.extend(&text[done..range.start]);
        for line in text[range.clone()].split_inclusive(|&byte| byte == b'\n') {
            let indent = line.len() - line.trim_ascii_start().len();
            out.extend(&line[..indent]);
            if indent < line.len() {
                out.extend(stand_in.as_bytes());
                out.extend(memchr::memmem::find(line, b"---").map_or(&b""[..], |_| b"---"));
                out.extend(&line[line.trim_ascii_end().len()..]);
            }
        }
        done = range.end;
    }
    out.extend(&text[done..]);
    out
}
