//! The examples and playground links in a page of Markdown. `docs/try-it.md` defines the comments that mark them.
//!
//! ```
//! use whichagent_course::docs::Page;
//!
//! let text = "
//! <!-- whichagent: locator.md -->
//! ~~~markdown
//! ---
//! name: locator
//! description: Finds code
//! tools: Read
//! ---
//! Find it.
//! ~~~
//! <!-- whichagent-expect: { agent: locator, expect: { canWrite: false } } -->
//! ";
//! assert!(Page::read("page.md", text).unwrap().test(None)[0].outcome.holds);
//! ```

mod example;
mod links;
mod markdown;

use std::ops::Range;

use example::Example;
use links::PageLink;
use markdown::{Piece, line_at};
use whichagent_core::link::NoLink;
use whichagent_core::order::Order;
use whichagent_core::secrets::Redactor;
use whichagent_words::Message;

use crate::mistake::{Mistake, Read};
use crate::{Goal, Outcome};

const FILE_MARK: &str = "whichagent:";
const EXPECT_MARK: &str = "whichagent-expect:";
/// Follows a link that we wrote.
const LINK_MARK: &str = "whichagent-link";
/// Follows a link that is meant to show an earlier release.
const PINNED_MARK: &str = "whichagent-pinned";

/// One page of Markdown.
#[derive(Debug)]
pub struct Page<'a> {
    file: &'a str,
    text: &'a str,
    examples: Vec<Example>,
    links: Vec<PageLink<'a>>,
}

/// How one expectation, example or link fares. Its texts are one line each, and show no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tested {
    /// Its line, from 1.
    pub line: usize,
    /// The author's words for what is expected, if there are any.
    pub goal: String,
    /// Whether that holds, and what was found.
    pub outcome: Outcome,
}

impl Tested {
    pub(crate) fn new(line: usize, goal: &str, holds: bool, mut found: Message, redactor: &Redactor) -> Self {
        redactor.fit_to_show(&mut found);
        Self { line, goal: redactor.line(goal).into(), outcome: Outcome { holds, found } }
    }
}

impl<'a> Page<'a> {
    /// Finds the examples and the links in `text`.
    ///
    /// # Errors
    /// A comment that marks an example is faulty, or has nothing to belong to.
    pub fn read(file: &'a str, text: &'a str) -> Result<Self, Mistake> {
        let mut page = Self { file, text, examples: Vec::new(), links: Vec::new() };
        let mut pieces = markdown::pieces(text).into_iter().peekable();
        while let Some((span, piece)) = pieces.next() {
            let line = || line_at(text, span.start);
            let mistake = |problem: Message| Mistake::new(file, Some(line()), problem);
            match piece {
                Piece::Link => page.links.push(PageLink::new(&text[span.clone()], line())),
                Piece::Fence(_) => {}
                Piece::Comment(comment) => match comment.trim_start() {
                    words if let Some(words) = words.strip_prefix(FILE_MARK) => {
                        let Some((fence, Piece::Fence(code))) = pieces.next_if(|(_, it)| matches!(it, Piece::Fence(_)))
                        else {
                            return Err(mistake(say!(docs_no_block)));
                        };
                        if !markdown::is_closed(&text[fence.clone()]) {
                            return Err(mistake(say!(docs_block_not_closed)));
                        }
                        page.add_block(words, line(), code, fence).map_err(mistake)?;
                    }
                    yaml if let Some(yaml) = yaml.strip_prefix(EXPECT_MARK) => page.expect(file, yaml, line())?,
                    mark => page.note(mark.trim_end(), span.clone()).map_err(mistake)?,
                },
            }
        }
        Ok(page)
    }

    fn add_block(&mut self, words: &str, line: usize, code: String, fence: Range<usize>) -> Result<(), Message> {
        let mut is_quoted = false;
        let parts_words = |character: char| {
            is_quoted ^= character == '"';
            character.is_whitespace() && !is_quoted
        };
        let words: Vec<&str> = words.split(parts_words).filter(|word| !word.is_empty()).collect();
        let path = match words[..] {
            [] | ["and"] => return Err(say!(docs_no_path)),
            ["and", path] => path,
            ["and", ..] => return Err(say!(docs_late_options)),
            [path, ref options @ ..] => {
                self.examples.push(Example::new(line, options)?);
                path
            }
        };
        self.examples.last_mut().ok_or(say!(docs_nothing_to_add_to))?.add(path, code, fence)
    }

    fn expect(&mut self, file: &str, yaml: &str, line: usize) -> Read<()> {
        let no_example = || Mistake::new(file, Some(line), say!(docs_stray_expectation));
        let in_page = |mistake: Mistake| Mistake { line: Some(line + mistake.line.map_or(0, |it| it - 1)), ..mistake };
        let goals = Goal::parse(file, yaml.trim_start_matches(' ')).map_err(in_page)?;
        self.examples.last_mut().ok_or_else(no_example)?.goals.extend(goals.into_iter().map(|goal| (line, goal)));
        Ok(())
    }

    /// Takes a comment that says something of the link before it.
    fn note(&mut self, mark: &str, span: Range<usize>) -> Result<(), Message> {
        let line = line_at(self.text, span.start);
        match mark {
            PINNED_MARK => self.links.last_mut().ok_or(say!(docs_stray_pin))?.is_pinned = true,
            LINK_MARK => {
                let example = self.examples.last_mut().filter(|example| example.written.is_none());
                let link = self.links.last_mut().filter(|link| link.line == line);
                let (Some(example), Some(link)) = (example, link) else {
                    return Err(say!(docs_stray_link));
                };
                link.is_pinned = example.names_a_release();
                let written = example::Written::new(self.text, link, span);
                example.written = Some(written.ok_or(say!(docs_comment_apart))?);
            }
            _ if mark.starts_with("whichagent-") && !mark.starts_with("whichagent-ignore") => {
                return Err(say!(docs_unknown_comment, expect = EXPECT_MARK, pinned = PINNED_MARK));
            }
            _ => {}
        }
        Ok(())
    }

    /// Judges each example and each link, in the page's order. `release` is for the examples that name none.
    pub fn test(&self, release: Option<&str>) -> Vec<Tested> {
        let of_examples = self.examples.iter().flat_map(|example| example.test(release));
        let mut tested: Vec<Tested> = of_examples.chain(self.links.iter().map(PageLink::test)).collect();
        tested.order_by_key(|it| it.line);
        tested
    }

    /// The page with a link to the playground at `base_url` under each example. No other byte changes.
    ///
    /// # Errors
    /// An example is too large for a link.
    pub fn with_links(&self, base_url: &str) -> Result<String, Mistake> {
        let edit = |example: &Example| {
            let too_large = |cause: NoLink| say!(docs_no_link, cause);
            example
                .link_edit(self.text, base_url)
                .map_err(|it| Mistake::new(self.file, Some(example.line), too_large(it)))
        };
        let mut edits = self.examples.iter().map(edit).collect::<Result<Vec<_>, _>>()?;
        edits.order_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = self.text.to_owned();
        for (span, new) in edits {
            text.replace_range(span, &new);
        }
        Ok(text)
    }
}
