//! What is wrong with a lesson's file, and where.

use whichagent_words::{Message, Words, code, commas};

/// A mistake in a lesson or course. Its words are the place, then the problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The file's name.
    pub file: String,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The keys and item numbers that lead to it, as in `goals › 2 › expect`. Empty for the whole file.
    pub path: String,
    /// What is wrong.
    pub problem: Message,
}

impl Mistake {
    pub(crate) fn new(file: &str, line: Option<usize>, problem: Message) -> Self {
        Self { file: file.into(), line, path: String::new(), problem }
    }
}

impl Words for Mistake {
    fn words(&self) -> Message {
        let mut place = self.file.words();
        if let Some(line) = self.line {
            place = say!(mistake_on_line, file = self.file, line);
        }
        if !self.path.is_empty() {
            place = say!(mistake_at_keys, place, keys = self.path);
        }
        say!(mistake_in_place, place, problem = self.problem)
    }
}

display!(Mistake);

impl std::error::Error for Mistake {}

pub(crate) type Read<T> = Result<T, Mistake>;

/// "`a`, `b`".
pub(crate) fn code_list(names: &[&str]) -> Message {
    commas(names.iter().copied().map(code))
}
