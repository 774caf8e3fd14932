//! What a learner is likely to try in vain. A lesson holds these so that its goals can be tested.

use whichagent_core::{Source, Workspace};
use whichagent_words::{Message, Words};

use crate::document::Node;
use crate::mistake::Read;
use crate::place::Place;
use crate::workspace;

/// Its workspace is made only for a test, so an answer that no longer fits its lesson does not keep that from opening.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WrongAnswer {
    pub(crate) text: String,
    pub(crate) line: Option<usize>,
    /// The numbers, from 1, of the goals that it must not meet.
    pub(crate) misses: Vec<usize>,
    /// The number of the stumble that it acts out.
    pub(crate) stumble: Option<usize>,
    base: Base,
    edits: Vec<Edit>,
    changes: Option<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Base {
    Start,
    Solution,
}

#[derive(Clone, Debug, PartialEq)]
enum Edit {
    /// `within` is the end of a path, or `args`.
    Replace {
        old: String,
        new: String,
        within: Option<String>,
    },
    Move {
        from: String,
        to: String,
    },
}

impl WrongAnswer {
    pub(crate) fn read(place: &Place) -> Read<Self> {
        place.allow(&["answer", "misses", "stumble", "from", "edits", "changes"])?;
        let list = place.require("misses")?;
        let misses: Vec<usize> = list.one_or_more()?.iter().map(number).collect::<Read<_>>()?;
        if misses.is_empty() {
            return Err(list.mistake(say!(wrong_answer_misses_nothing)));
        }
        let from = place.optional("from", |from| from.one_of(&["solution", "start"]))?;
        Ok(Self {
            text: place.require("answer")?.text()?,
            line: place.node.line,
            misses,
            stumble: place.optional("stumble", number)?,
            base: if from.as_deref() == Some("start") { Base::Start } else { Base::Solution },
            edits: place.each("edits", Edit::read)?,
            changes: place.get("changes").map(|changes| changes.node.clone()),
        })
    }

    /// What the learner ends up with. The error is a sentence.
    pub(crate) fn workspace(&self, start: &Workspace, solution: Option<&Workspace>) -> Result<Workspace, Message> {
        let mut made = solution.filter(|_| self.base == Base::Solution).unwrap_or(start).clone();
        self.edits.iter().try_for_each(|edit| edit.apply(&mut made))?;
        if let Some(changes) = &self.changes {
            made = workspace::changed(made, &Place::root("", changes))
                .map_err(|it| say!(wrong_answer_bad_changes, problem = it.problem))?;
        }
        made.check().map_err(|error| error.words().sentence())?;
        Ok(made)
    }
}

fn number(place: &Place) -> Read<usize> {
    place.number().map(|number| number as usize)
}

impl Edit {
    fn read(place: &Place) -> Read<Self> {
        if let Some(from) = place.get("move") {
            place.allow(&["move", "to"])?;
            return Ok(Self::Move { from: from.string()?, to: place.require("to")?.string()? });
        }
        place.allow(&["replace", "with", "in", "move"])?;
        Ok(Self::Replace {
            old: place.require("replace")?.string()?,
            new: place.require("with")?.string()?,
            within: place.optional("in", Place::string)?,
        })
    }

    fn apply(&self, workspace: &mut Workspace) -> Result<(), Message> {
        match self {
            Self::Replace { old, new, within } => replace(workspace, old, new, within.as_deref().unwrap_or_default()),
            Self::Move { from, to } => {
                let contents = workspace.files.remove(from).ok_or_else(|| say!(wrong_answer_no_file, file = from))?;
                workspace.files.insert(to.clone(), contents);
                Ok(())
            }
        }
    }
}

/// The text must stand in one place, or the answer would be another than its author thinks.
fn replace(workspace: &mut Workspace, old: &str, new: &str, within: &str) -> Result<(), Message> {
    let mut count = 0;
    let mut replaced = |name: &str, text: &str| {
        let found = if name.ends_with(within) { text.matches(old).count() } else { 0 };
        count += found;
        (found == 1).then(|| text.replace(old, new))
    };
    for (path, contents) in &mut workspace.files {
        if let Some(text) = replaced(path, contents.text()) {
            *contents = text.into();
        }
    }
    for argument in &mut workspace.args {
        if let Some(text) = replaced(Source::Args.name(), argument) {
            *argument = text;
        }
    }
    if count == 1 { Ok(()) } else { Err(say!(wrong_answer_not_once, text = old, count)) }
}
