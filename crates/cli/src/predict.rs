//! `predict`: workspaces in, one prediction a line out.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use whichagent_core::{Workspace, WorkspaceError, analyze, limits};
use whichagent_words::{Message, Words};

use crate::Outcome;
use crate::here::in_link;
use crate::json::predict::BadInput;
use crate::output::{self, Pipe};

/// One byte past the limit is enough to refuse a workspace.
const MOST: u64 = limits::WORKSPACE_BYTES as u64 + 1;

pub(crate) fn run(files: &[PathBuf], release: Option<&str>, out: &mut Pipe<impl Write>) -> Result<Outcome> {
    let stdin = [PathBuf::from("-")];
    let mut printer = Printer { out, release, outcome: Outcome::Clean };
    for file in if files.is_empty() { &stdin } else { files } {
        if let Some(workspace) = in_link(std::slice::from_ref(file))? {
            printer.answer(workspace)?;
            continue;
        }
        let read = match file.as_os_str() == "-" {
            true => printer.read(io::stdin().lock()),
            false => File::open(file).and_then(|file| printer.read(file)),
        };
        if let Err(error) = read {
            printer.error(
                &say!(predict_cannot_read, file = file.display().to_string(), error = error.to_string()),
                None,
            )?;
        }
    }
    Ok(printer.outcome)
}

/// The error, and the habit behind it where a JSON parser's words don't name that.
fn explained(error: &WorkspaceError, json: &[u8]) -> Message {
    let text = json.trim_ascii();
    match text {
        [b'`', b'`', b'`', ..] => say!(predict_code_fence, error),
        [b'/', b'/' | b'*', ..] | [b'#', ..] => say!(predict_comments, error),
        [b'[', ..] => say!(predict_array, error),
        _ if text.windows(3).any(|part| part == b"}\r{") => say!(predict_lone_cr, error),
        _ => error.words(),
    }
}

struct Printer<'a, W> {
    out: &'a mut Pipe<W>,
    /// Takes the place of each workspace's own.
    release: Option<&'a str>,
    outcome: Outcome,
}

impl<W: Write> Printer<'_, W> {
    fn read(&mut self, input: impl Read) -> io::Result<()> {
        let mut input = BufReader::with_capacity(1 << 16, input);
        if matches!(input.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Err(io::Error::other(say!(predict_utf16)));
        }
        let mut line = Vec::new();
        let mut number = 0;
        let mut is_first = true;
        while !self.out.closed {
            // Whoever feeds us a line at a time is waiting for the answer.
            if input.buffer().is_empty() {
                self.out.flush()?;
            }
            line.clear();
            if input.by_ref().take(MOST).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            number += 1;
            if line.len() as u64 == MOST && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            match line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii() {
                b"" if (line.len() as u64) < MOST => continue,
                // No line of JSON Lines is a lone bracket: this is one value over many lines.
                b"{" | b"[" if is_first => {
                    input.take(MOST).read_to_end(&mut line)?;
                    return self.predict(&line, number);
                }
                _ => self.predict(&line, number)?,
            }
            is_first = false;
        }
        if is_first {
            output::note(say!(predict_empty_input));
        }
        Ok(())
    }

    fn predict(&mut self, json: &[u8], line: usize) -> io::Result<()> {
        match Workspace::from_json(json) {
            Ok(workspace) => self.answer(workspace),
            Err(error) => self.error(&explained(&error, json), Some(line)),
        }
    }

    fn answer(&mut self, mut workspace: Workspace) -> io::Result<()> {
        workspace.claude_code = self.release.map(String::from).or(workspace.claude_code);
        output::write_json(&analyze(&workspace).to_json(), self.out)
    }

    fn error(&mut self, message: &Message, line: Option<usize>) -> io::Result<()> {
        self.outcome = Outcome::Failed;
        output::write_json(&json!(BadInput { error: &message.to_string(), line }).to_string(), self.out)
    }
}
