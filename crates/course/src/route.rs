//! The addresses of courses and lessons. People keep them, so they only ever grow.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/').remove(b'.');
/// What a sentence or Markdown leaves at the end of a link.
const PUNCTUATION: [char; 7] = ['.', ',', ';', ':', '!', '?', ')'];

/// The fragment of an address that shows a course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Which course.
    pub source: Source,
    /// Which part of it.
    pub page: Page,
    /// Whether going on and back keeps to the short track.
    pub track: bool,
    /// The ids of the lessons that were picked from the course, in their order. With none, it is the whole course.
    pub pick: Vec<String>,
    /// Whether it is laid out for a projector.
    pub presenter: bool,
}

/// Where a course comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The one that comes with the site.
    #[default]
    BuiltIn,
    /// `course=`: a file on the same origin.
    Path(String),
    /// `c1=`: the file itself, as [`whichagent_core::link::pack`] writes it.
    Link(String),
    /// A link in this format version, which a later release wrote.
    NewerLink(u64),
}

/// A part of a course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Page {
    /// The list of lessons.
    #[default]
    Contents,
    /// The lesson with this id.
    Lesson(String),
    /// The cheat sheet.
    CheatSheet,
    /// Timings and common stumbles.
    Teaching,
    /// How to write a lesson.
    Writing,
}

const NAMED_PAGES: [(&str, Page); 3] =
    [("cheat-sheet", Page::CheatSheet), ("teaching", Page::Teaching), ("writing", Page::Writing)];

impl Route {
    /// The contents of a course.
    pub fn new(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    /// Another page of the same course, in the same view.
    #[must_use]
    pub fn to(&self, page: Page) -> Self {
        Self { page, ..self.clone() }
    }

    /// Reads a fragment, with or without its `#`. `None` if it is not a course's.
    pub fn parse(fragment: &str) -> Option<Self> {
        let (mut route, mut is_course) = (Self::default(), false);
        for parameter in fragment.trim_start_matches('#').trim_end_matches(PUNCTUATION).split('&') {
            let (key, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            let decoded = || percent_decode_str(value).decode_utf8_lossy().into_owned();
            match (key, key.strip_prefix('c').and_then(|version| version.parse().ok())) {
                ("lessons", _) => route.page = NAMED_PAGES.into_iter().find(|it| it.0 == value).unwrap_or_default().1,
                ("lesson", _) => route.page = if value.is_empty() { Page::Contents } else { Page::Lesson(decoded()) },
                ("course", _) => route.source = Source::Path(decoded()),
                ("pick", _) => {
                    route.pick = decoded().split(',').filter(|id| !id.is_empty()).map(String::from).collect()
                }
                (_, Some(1)) => route.source = Source::Link(value.into()),
                (_, Some(newer @ 2..)) => route.source = Source::NewerLink(newer),
                _ => {
                    route.track |= parameter == "track=short";
                    route.presenter |= parameter == "view=presenter";
                    continue;
                }
            }
            is_course = true;
        }
        is_course.then_some(route)
    }

    /// The fragment, with its `#`.
    pub fn to_fragment(&self) -> String {
        let source = match &self.source {
            Source::BuiltIn => None,
            Source::Path(path) => Some(format!("course={}", utf8_percent_encode(path, ESCAPED))),
            Source::Link(payload) => Some(format!("c1={payload}")),
            Source::NewerLink(version) => Some(format!("c{version}=")),
        };
        let ids: Vec<String> = self.pick.iter().map(|id| utf8_percent_encode(id, ESCAPED).to_string()).collect();
        let pick = (!ids.is_empty()).then(|| format!("pick={}", ids.join(",")));
        let page = match &self.page {
            Page::Contents => (source.is_none() && pick.is_none()).then(|| "lessons".into()),
            Page::Lesson(id) => Some(format!("lesson={}", utf8_percent_encode(id, ESCAPED))),
            page => NAMED_PAGES.iter().find(|it| it.1 == *page).map(|(name, _)| format!("lessons={name}")),
        };
        let view = self.presenter.then(|| "view=presenter".into());
        let track = self.track.then(|| "track=short".into());
        format!("#{}", [source, pick, page, track, view].into_iter().flatten().collect::<Vec<String>>().join("&"))
    }
}
