//! What is wrong with a lesson's file, and where.

use std::fmt;

/// A mistake in a lesson or course. Its `Display` is the place, then the problem, with code between backticks.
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
    pub problem: String,
}

impl Mistake {
    pub(crate) fn new(file: &str, line: Option<usize>, problem: impl Into<String>) -> Self {
        Self { file: file.into(), line, path: String::new(), problem: problem.into() }
    }
}

not_migrated!(Mistake);
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if !self.path.is_empty() {
            write!(f, ", at `{}`", self.path)?;
        }
        write!(f, ": {}", self.problem)
    }
}

impl std::error::Error for Mistake {}

pub(crate) type Read<T> = Result<T, Mistake>;

/// "`a`, `b`".
pub(crate) fn code_list(names: &[&str]) -> String {
    format!("`{}`", names.join("`, `"))
}
