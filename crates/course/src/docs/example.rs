//! One example: its blocks as a workspace, and what is expected of it. `src/web/try-it` makes the same workspace.

use std::ops::Range;

use whichagent_core::link::{Link, NoLink};
use whichagent_core::secrets::Redactor;
use whichagent_core::{Analysis, Severity, Workspace, analyze};
use whichagent_words::{Language, Message, Words};

use super::links::PageLink;
use super::{LINK_MARK, Tested};
use crate::Goal;
use crate::mistake::code_list;

const SESSION: &str = "session";
const FOLDERS: [&str; 4] = ["project/", "home/", "managed/", "plugins/"];
const INSTRUCTION_FILES: [&str; 3] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];
const OPTIONS: [&str; 11] =
    ["show", "panel", "agent", "file", "try", "for", "map", "caption", "readonly", "theme", "lang"];
const LINK_TEXT: &str = "Try it in whichagent";

#[derive(Debug)]
pub(super) struct Example {
    pub(super) line: usize,
    link: Link,
    /// What its `lang=` sets.
    language: Option<Language>,
    /// The keys of its `session` blocks.
    session: serde_json::Map<String, serde_json::Value>,
    last_fence: Range<usize>,
    /// Each with its line.
    pub(super) goals: Vec<(usize, Goal)>,
    pub(super) written: Option<Written>,
}

/// The link that an earlier run wrote under an example.
#[derive(Debug)]
pub(super) struct Written {
    line: usize,
    link: Option<Link>,
    /// From its address to the end of its comment. The words of the link are the author's to change.
    span: Range<usize>,
}

impl Written {
    /// `None` unless the comment comes right after the link's address. Anything between them would be written over.
    pub(super) fn new(page: &str, link: &PageLink, comment: Range<usize>) -> Option<Self> {
        let start = page[..comment.start].rfind("](")? + "]".len();
        let address = page[start..comment.start].trim_end().strip_suffix(')')?;
        let is_only_the_link = address.ends_with(link.fragment) && !address.contains(char::is_whitespace);
        let opened = Link::parse(link.fragment).ok().flatten();
        is_only_the_link.then_some(Self { line: link.line, link: opened, span: start..comment.end })
    }
}

impl Example {
    pub(super) fn new(line: usize, options: &[&str]) -> Result<Self, Message> {
        let (mut link, mut language) = (Link::default(), None);
        for option in options {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            match (key, value.trim_matches('"')) {
                ("file", path) => link.file = Some(path.into()),
                ("agent", name) => link.agent = Some(name.into()),
                ("panel", panel) => link.panel = Some(panel.into()),
                ("show", parts) => {
                    link.panel = link.panel.or(parts.split(',').find(|it| *it != "file").map(Into::into))
                }
                ("lang", tag) => language = Language::tagged(tag),
                ("try", question) => link.question = Some(question.into()),
                ("for", audience) => link.audience = Some(audience.into()),
                ("map", view) => link.map = Some(view.into()),
                ("caption", caption) => link.caption = Some(caption.into()),
                (key, _) if OPTIONS.contains(&key) => {}
                (key, _) => return Err(say!(example_unknown_option, key, options = code_list(&OPTIONS))),
            }
        }
        Ok(Self {
            line,
            link,
            language,
            session: serde_json::Map::new(),
            last_fence: 0..0,
            goals: Vec::new(),
            written: None,
        })
    }

    pub(super) fn add(&mut self, path: &str, code: String, fence: Range<usize>) -> Result<(), Message> {
        self.last_fence = fence;
        if path == SESSION {
            return self.add_session(&code);
        }
        let file = workspace_path(path);
        self.link.file.get_or_insert_with(|| file.clone());
        if self.link.workspace.files.insert(file, code.into()).is_some() {
            return Err(say!(example_block_twice, block = path));
        }
        self.link.workspace.check().map_err(|error| error.words())
    }

    fn add_session(&mut self, json: &str) -> Result<(), Message> {
        let mut keys =
            serde_json::from_str(json).map_err(|error| say!(example_session_not_json, error = error.to_string()))?;
        self.session.append(&mut keys);
        self.session.insert("files".into(), serde_json::Map::new().into());
        let json = serde_json::Value::from(self.session.clone()).to_string();
        let mut workspace = Workspace::from_json(json.as_bytes()).map_err(|error| error.words())?;
        workspace.files = std::mem::take(&mut self.link.workspace.files);
        self.link.workspace = workspace;
        Ok(())
    }

    pub(super) fn test(&self, release: Option<&str>) -> Vec<Tested> {
        let mut workspace = self.link.workspace.clone();
        workspace.claude_code = workspace.claude_code.or(release.map(String::from));
        let (analysis, redactor) = (analyze(&workspace), Redactor::of(&workspace));
        let judge = |(line, goal): &(usize, Goal)| {
            let outcome = goal.judge(&analysis);
            Tested::new(*line, &goal.text, outcome.holds, outcome.found, &redactor)
        };
        let mut tested: Vec<Tested> = self.goals.iter().map(judge).collect();
        if tested.is_empty() {
            let problem = first_problem(&analysis);
            let holds = problem.is_none();
            let found = problem.unwrap_or(say!(example_is_clean));
            tested.push(Tested::new(self.line, "", holds, found, &redactor));
        }
        if let Some(stale) =
            self.written.as_ref().filter(|written| !written.link.as_ref().is_some_and(|it| self.is_held_by(it)))
        {
            let found = say!(example_stale_link);
            tested.push(Tested::new(stale.line, "", false, found, &redactor));
        }
        tested
    }

    pub(super) fn names_a_release(&self) -> bool {
        self.link.workspace.claude_code.is_some()
    }

    /// A link always names a release, which for most examples is the latest at the time.
    fn is_held_by(&self, link: &Link) -> bool {
        let mut link = link.clone();
        link.workspace.claude_code.take_if(|_| !self.names_a_release());
        link == self.link
    }

    /// The bytes of `page` to replace, and by what, so that the example has its link.
    pub(super) fn link_edit(&self, page: &str, base_url: &str) -> Result<(Range<usize>, String), NoLink> {
        let url = self.link.to_url(base_url)?.replace('(', "%28").replace(')', "%29");
        let language = self.language.map(|it| format!("&lang={}", it.tag())).unwrap_or_default();
        let address = format!("({url}{language}) <!-- {LINK_MARK} -->");
        if let Some(written) = &self.written {
            return Ok((written.span.clone(), address));
        }
        let end = page[..self.last_fence.end].trim_end_matches(['\r', '\n']).len();
        let closing_line = &page[page[..end].rfind('\n').map_or(0, |at| at + 1)..end];
        // The link stays in the list item or the quotation that the block is in.
        let indent = &closing_line[..closing_line.find(|it| !" \t>".contains(it)).unwrap_or(0)];
        let line_end = if page[..end].contains("\r\n") { "\r\n" } else { "\n" };
        let blank = format!("{line_end}{}", indent.trim_end());
        let is_followed =
            page[end..].lines().nth(1).is_some_and(|next| !next.trim_matches([' ', '\t', '>']).is_empty());
        let gap = if is_followed { &blank } else { "" };
        Ok((end..end, format!("{blank}{line_end}{indent}[{LINK_TEXT}]{address}{gap}")))
    }
}

/// An example that expects nothing is expected to be free of mistakes.
fn first_problem(analysis: &Analysis) -> Option<Message> {
    let problem = analysis.diagnostics().find(|it| it.severity != Severity::Hint)?;
    Some(say!(
        example_has_problem,
        is_error = problem.severity == Severity::Error,
        rule = problem.rule,
        message = problem.message
    ))
}

fn workspace_path(path: &str) -> String {
    let path = path.trim_start_matches("./");
    let is_agent = path.ends_with(".md") && !path.contains('/') && !INSTRUCTION_FILES.contains(&path);
    match path.strip_prefix("~/") {
        Some(in_home) => format!("home/{in_home}"),
        None if FOLDERS.iter().any(|folder| path.starts_with(folder)) => path.into(),
        None if is_agent => format!("project/.claude/agents/{path}"),
        None => format!("project/{path}"),
    }
}
