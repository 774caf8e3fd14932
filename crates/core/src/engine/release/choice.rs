//! Which modelled release stands for the version that a workspace names.

use whichagent_words::Message;

use super::{Number, Release, number};

/// The longest unreadable version that a notice quotes.
const QUOTED: usize = 40;

/// The release that an analysis is for, and how well it fits what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReleaseChoice {
    /// The release that is modelled.
    pub release: Release,
    /// How it was chosen.
    pub fit: ReleaseFit,
    asked: String,
}

/// How a modelled release fits the version that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReleaseFit {
    /// None was asked for, so it is the latest.
    Latest,
    /// It is that version.
    Exact,
    /// That version is not modelled, and this is the nearest that is.
    Nearest,
    /// That version is newer than the latest, so a model, tool or field that we do not know may be new.
    Newer,
    /// What was asked for is no version, so it is the latest.
    Unreadable,
}

impl ReleaseChoice {
    /// The release for a version such as `2.1.252`, `v2.1.252` or `2.1.252 (Claude Code)`.
    /// `None` and `latest` are the latest.
    pub fn of(version: Option<&str>) -> Self {
        let asked = version.unwrap_or("latest").trim();
        let (release, fit) = match number(plain_version(asked)) {
            Some(number) => nearest(number),
            None if asked.eq_ignore_ascii_case("latest") => (Release::latest(), ReleaseFit::Latest),
            None => (Release::latest(), ReleaseFit::Unreadable),
        };
        Self { release, fit, asked: asked[..asked.floor_char_boundary(QUOTED)].replace('`', "'") }
    }

    /// What to tell someone who asked for a version that is not modelled, in whole sentences.
    pub fn notice(&self) -> Option<Message> {
        let Self { release, fit, asked } = self;
        let version = plain_version(asked);
        match fit {
            ReleaseFit::Latest | ReleaseFit::Exact => None,
            ReleaseFit::Nearest => Some(say!(release_choice_nearest, version, release)),
            ReleaseFit::Newer => Some(say!(release_choice_newer, version, release)),
            ReleaseFit::Unreadable => Some(say!(release_choice_unreadable, asked, release)),
        }
    }
}

/// The version without a leading `v`, and without what follows its numbers.
fn plain_version(asked: &str) -> &str {
    asked.trim_start_matches(['v', 'V']).split([' ', '-', '+']).next().unwrap_or_default()
}

/// Between two releases that are as near as each other, it is the earlier.
fn nearest(asked: Number) -> (Release, ReleaseFit) {
    if asked > Release::latest().number {
        return (Release::latest(), ReleaseFit::Newer);
    }
    if asked < Release::oldest().number {
        return (Release::oldest(), ReleaseFit::Nearest);
    }
    let distance = |release: &Release| [0, 1, 2].map(|part| release.number[part].abs_diff(asked[part]));
    let release = Release::all().min_by_key(distance).unwrap_or(Release::latest());
    (release, if release.number == asked { ReleaseFit::Exact } else { ReleaseFit::Nearest })
}
