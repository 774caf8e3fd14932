//! Something that must be true of a workspace: a lesson's goal, a team's expectation, or an example's in the docs.

use whichagent_core::{Analysis, Call, Release};

use crate::document::Node;
use crate::expectation::{Expectation, Outcome};
use crate::mistake::{Mistake, Read};
use crate::place::Place;

/// Something that a workspace must bring about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal {
    /// What the reader is told, in Markdown. Outside a lesson it may be empty.
    pub text: String,
    expectation: Expectation,
    /// The release that it is judged on, in place of the workspace's own.
    release: Option<Release>,
}

impl Goal {
    /// A lesson's, which must have a text.
    pub(crate) fn read(place: &Place) -> Read<Self> {
        place.allow(KEYS)?;
        place.require("goal")?;
        Self::read_any(place)
    }

    fn read_any(place: &Place) -> Read<Self> {
        place.allow(KEYS)?;
        let text = place.optional("goal", Place::text)?.unwrap_or_default();
        Ok(Self {
            text,
            expectation: Expectation::read(place, &place.require("expect")?)?,
            release: place.optional("release", release)?,
        })
    }

    /// Reads one goal, or a list of goals, from YAML or JSON that stands outside a lesson.
    ///
    /// # Errors
    /// The text is not of a goal's form. Lines count from its start.
    pub fn parse(file: &str, text: &str) -> Result<Vec<Self>, Mistake> {
        let root = Node::parse(file, text.as_bytes())?;
        let place = Place::root(file, &root);
        let places = if place.is_map() { vec![place] } else { place.items()? };
        places.iter().map(Self::read_any).collect()
    }

    /// Whether the analysed workspace meets it.
    pub fn judge(&self, analysis: &Analysis) -> Outcome {
        self.judge_on_disk(analysis, &[])
    }

    /// The same for a workspace that was read from a disk, whose `folders` are
    /// [at real paths](whichagent_core::permissions::Permissions::on_disk).
    pub fn judge_on_disk(&self, analysis: &Analysis, folders: &[(&str, &str)]) -> Outcome {
        match self.release.filter(|release| *release != analysis.release()) {
            Some(release) => self.expectation.judge(&analysis.on(release), folders),
            None => self.expectation.judge(analysis, folders),
        }
    }

    /// The call that it is about. `None` when it is about the session, or about every agent.
    pub fn call(&self) -> Option<&Call> {
        self.expectation.call()
    }
}

const KEYS: &[&str] = &["goal", "agent", "call", "release", "expect"];

fn release(place: &Place) -> Read<Release> {
    let (oldest, latest) = (Release::oldest(), Release::latest());
    let version = place.string()?;
    let known = if version == "latest" { Some(latest) } else { Release::named(&version) };
    known.ok_or_else(|| place.mistake(say!(goal_unknown_release, oldest, latest)))
}
