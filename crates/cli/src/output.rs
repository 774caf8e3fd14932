//! What every command's output shares. Nothing else writes to standard output or standard error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;
use whichagent_core::{Severity, secrets};
use whichagent_words::Message;

use crate::mask;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const RED: Style = AnsiColor::Red.on_default();
pub(crate) const GREEN: Style = AnsiColor::Green.on_default();
pub(crate) const YELLOW: Style = AnsiColor::Yellow.on_default();

pub(crate) fn severity_style(severity: Option<Severity>) -> Style {
    match severity {
        Some(Severity::Error) => RED,
        Some(Severity::Warning) => YELLOW,
        Some(Severity::Hint) => DIM,
        None => GREEN,
    }
}

/// Follows `--color`, `NO_COLOR` and whether standard output is a terminal.
pub(crate) fn uses_color() -> bool {
    static USES: LazyLock<bool> = LazyLock::new(|| {
        // Making the stream is also what turns on escape codes in a Windows console.
        anstream::stdout().current_choice() == anstream::ColorChoice::AlwaysAnsi
    });
    *USES
}

/// `text` in `style`, for standard output.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    if uses_color() { format!("{style}{text}{style:#}") } else { text.to_string() }
}

/// Standard output. What is written to it is [masked](mask) when it is flushed, so no secret is cut in two.
pub(crate) struct Output {
    pipe: Pipe<BufWriter<StdoutLock<'static>>>,
    text: Vec<u8>,
}

impl Output {
    pub(crate) fn new() -> Self {
        Self { pipe: Pipe::new(BufWriter::with_capacity(1 << 16, io::stdout().lock())), text: Vec::new() }
    }

    pub(crate) fn json(&mut self, output: &impl Serialize) -> io::Result<()> {
        let mut json = serde_json::to_value(output)?;
        mask::json(&mut json);
        write_json(&format!("{json:#}"), self.exact()?)
    }

    /// For predictions, and for what is masked already in a form that stars would break: a patch, an export, a link.
    pub(crate) fn exact(&mut self) -> io::Result<&mut Pipe<impl Write + use<>>> {
        let text = std::mem::take(&mut self.text);
        self.pipe.write_all(mask::in_columns(&String::from_utf8_lossy(&text)).as_bytes())?;
        Ok(&mut self.pipe)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.exact()?.flush()
    }
}

/// Writes on after the reader has gone, to nowhere, so that `check | head` still ends with its true status.
pub(crate) struct Pipe<W> {
    inner: W,
    pub(crate) closed: bool,
}

impl<W: Write> Pipe<W> {
    fn new(inner: W) -> Self {
        Self { inner, closed: false }
    }

    fn unless_closed(&mut self, action: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        let result = if self.closed { Ok(()) } else { action(&mut self.inner) };
        self.closed |= result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if self.closed { Ok(()) } else { result }
    }
}

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|inner| inner.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(W::flush)
    }
}

/// Says something on standard error. If that is closed there is nobody to tell.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{}", plain(&mask::sentence(&text.to_string())));
}

pub(crate) fn error(text: impl Display) {
    let (style, label) = (RED.bold(), say!(output_error));
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#} {}", plain(&mask::sentence(&text.to_string())));
}

/// One line with its control characters spelt out, so that it cannot steer the terminal.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    let escaped = secrets::escape(text);
    if escaped.contains(['\n', '\t']) { escaped.replace('\n', "\\n").replace('\t', "\\t").into() } else { escaped }
}

/// Writes JSON, with `\u…` for the characters that JSON lets stand and that a terminal obeys. The values stay the same.
pub(crate) fn write_json(json: &str, out: &mut impl Write) -> io::Result<()> {
    let steers = |it: char| matches!(it, '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut written = 0;
    for (at, found) in json.match_indices(steers) {
        out.write_all(&json.as_bytes()[written..at])?;
        found.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
        written = at + found.len();
    }
    writeln!(out, "{}", &json[written..])
}

/// Labels that start lines, padded so that what follows them lines up.
pub(crate) fn of_one_width(labels: [Message; 2]) -> [String; 2] {
    let labels = labels.map(|label| label.to_string());
    let widest = labels[0].width().max(labels[1].width());
    labels.map(|label| format!("{label}{}", " ".repeat(widest - label.width())))
}

/// Asks on standard error, and leaves the cursor on the line.
pub(crate) fn prompt(question: &Message) {
    let _ = write!(anstream::stderr(), "{question} ");
}

/// A line on standard error that says how far a job is. It shows only on a terminal and once the job has taken a while,
/// and is wiped when this is dropped.
pub(crate) struct Progress {
    started: Instant,
    widest: AtomicUsize,
}

impl Progress {
    pub(crate) fn start() -> Self {
        Self { started: Instant::now(), widest: AtomicUsize::new(0) }
    }

    pub(crate) fn show(&self, state: &Message) {
        const PATIENCE: Duration = Duration::from_millis(500);
        if self.started.elapsed() > PATIENCE && io::stderr().is_terminal() {
            let line = state.to_string();
            self.widest.fetch_max(line.width(), Ordering::Relaxed);
            let _ = write!(io::stderr().lock(), "\r{line}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let width @ 1.. = *self.widest.get_mut() {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(width));
        }
    }
}
