//! Finds likely secrets, and masks them.
//!
//! ```
//! let text = "DATABASE_URL=postgres://app:k8Jw2nQz@db.internal/app";
//! let found = whichagent_core::secrets::find(text);
//! assert_eq!(&text[found[0].range.clone()], "k8Jw2nQz");
//! ```

mod scan;
mod shape;

use std::ops::Range;

use crate::Workspace;
use crate::transport::intake::stub::in_any_encoding;

/// Stands where a secret was. It is plain text to YAML, JSON and a shell.
pub const MASK: &str = "REDACTED";

/// Text that is likely a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Secret {
    /// Its bytes in the text.
    pub range: Range<usize>,
    /// What it seems to be, with its article: "a GitHub token".
    pub kind: &'static str,
}

/// A likely secret in a workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The file's path, or `args` or `env`.
    pub file: String,
    /// The line in the file, or the place of the argument or variable, from 1.
    pub line: usize,
    /// What it seems to be, with its article.
    pub kind: &'static str,
}

/// The likely secrets in `text`, in order and apart. Placeholders and references such as `${TOKEN}` are none.
pub fn find(text: &str) -> Vec<Secret> {
    scan::scan(text.as_bytes())
}

/// The workspace with [`MASK`] for each likely secret in its files, arguments and variables, and where they were.
pub fn mask(workspace: &Workspace) -> (Workspace, Vec<Finding>) {
    let mut masked = workspace.clone();
    let mut findings = Vec::new();
    let mut note = |file: &str, line, kind| findings.push(Finding { file: file.into(), line, kind });
    for (path, contents) in &mut masked.files {
        let bytes = in_any_encoding(contents.bytes(), |text| {
            let secrets = scan::scan(text);
            let (mut line, mut counted) = (1, 0);
            for secret in &secrets {
                line += memchr::memchr_iter(b'\n', &text[counted..secret.range.start]).count();
                counted = secret.range.start;
                note(path, line, secret.kind);
            }
            replace(text, &secrets)
        });
        if bytes != contents.bytes() {
            *contents = bytes.into();
        }
    }
    let mut flag = "";
    for (index, (arg, original)) in masked.args.iter_mut().zip(&workspace.args).enumerate() {
        mask_value(flag, arg).into_iter().for_each(|secret| note("args", index + 1, secret.kind));
        flag = if original.starts_with("--") && !original.contains('=') { original } else { "" };
    }
    for (index, (name, value)) in masked.env.iter_mut().enumerate() {
        mask_value(name, value).into_iter().for_each(|secret| note("env", index + 1, secret.kind));
    }
    (masked, findings)
}

/// Masks the value of a flag or variable: all of it if `name` says that it is a secret.
fn mask_value(name: &str, value: &mut String) -> Vec<Secret> {
    let whole = shape::secret_name(name.as_bytes()).filter(|_| shape::is_literal(value.as_bytes()));
    let secrets = whole.map_or_else(|| find(value), |kind| vec![Secret { range: 0..value.len(), kind }]);
    *value = String::from_utf8_lossy(&replace(value.as_bytes(), &secrets)).into_owned();
    secrets
}

/// Line breaks inside a secret stay, with their indentation, so that the YAML around it reads as before.
fn replace(text: &[u8], secrets: &[Secret]) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    let mut done = 0;
    for Secret { range, .. } in secrets {
        out.extend(&text[done..range.start]);
        for line in text[range.clone()].split_inclusive(|&byte| byte == b'\n') {
            let indent = line.len() - line.trim_ascii_start().len();
            out.extend(&line[..indent]);
            if indent < line.len() {
                out.extend(MASK.as_bytes());
                out.extend(&line[line.trim_ascii_end().len()..]);
            }
        }
        done = range.end;
    }
    out.extend(&text[done..]);
    out
}
