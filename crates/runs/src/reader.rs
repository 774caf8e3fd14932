//! Cuts a file that comes in pieces into its lines.

use crate::layout::TranscriptFile;
use crate::line::Meta;
use crate::transcript::Transcript;

/// No reply of a model is nearly as long. Of a longer line only this much is held.
const LONGEST_LINE: usize = 8 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Reads one file as a stream. It holds one line at most.
#[derive(Debug)]
pub struct Reader {
    file: TranscriptFile,
    transcript: Transcript,
    /// The start of a line whose end has not come yet, or all of a `.meta.json`.
    unfinished: Vec<u8>,
}

/// What was kept of one file, for [`History::of`](crate::History::of).
#[derive(Debug)]
pub struct ReadFile {
    pub(crate) file: TranscriptFile,
    pub(crate) transcript: Transcript,
    pub(crate) meta: Meta,
}

impl Reader {
    /// Starts on a file.
    pub fn new(file: TranscriptFile) -> Self {
        Self { file, transcript: Transcript::default(), unfinished: Vec::new() }
    }

    /// Takes the file's next bytes, which may end anywhere.
    pub fn feed(&mut self, mut bytes: &[u8]) {
        while !self.file.is_meta
            && let Some(end) = memchr::memchr(b'\n', bytes)
        {
            if self.unfinished.is_empty() {
                self.transcript.add_line(without_mark(&bytes[..end]));
            } else {
                self.hold(&bytes[..end]);
                self.finish_line();
            }
            bytes = &bytes[end + 1..];
        }
        self.hold(bytes);
    }

    /// Ends the file.
    pub fn finish(mut self) -> ReadFile {
        let mut meta = Meta::default();
        if self.file.is_meta {
            match Meta::read(without_mark(&self.unfinished)) {
                Ok(read) => meta = read,
                Err(_) => self.transcript.broken_lines += 1,
            }
        } else {
            self.finish_line();
        }
        self.transcript.replies.shrink_to_fit();
        self.transcript.uses.shrink_to_fit();
        ReadFile { file: self.file, transcript: self.transcript, meta }
    }

    fn hold(&mut self, bytes: &[u8]) {
        self.unfinished.extend_from_slice(&bytes[..bytes.len().min(LONGEST_LINE - self.unfinished.len())]);
    }

    fn finish_line(&mut self) {
        match self.unfinished.len() {
            LONGEST_LINE => self.transcript.add_long_line(&self.unfinished),
            _ => self.transcript.add_line(without_mark(&self.unfinished)),
        }
        self.unfinished.clear();
    }
}

fn without_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}
