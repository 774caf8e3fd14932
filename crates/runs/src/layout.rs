//! Where Claude Code keeps transcripts: `PROJECT/SESSION.jsonl`, and `PROJECT/SESSION/subagents/**/agent-ID.jsonl`
//! with an `agent-ID.meta.json` beside each.

/// Claude Code cuts the name of a project's folder here, and adds a hash.
const LONGEST_FOLDER_NAME: usize = 200;

/// A file that a [`Reader`](crate::Reader) can read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TranscriptFile {
    pub(crate) project: String,
    pub(crate) session: String,
    /// The id of its subagent. `None` for the main conversation.
    pub(crate) agent: Option<String>,
    pub(crate) is_meta: bool,
}

impl TranscriptFile {
    /// The file at a path that starts with a project's folder and has `/` between its parts, if it is one of ours.
    pub fn at(path: &str) -> Option<Self> {
        let (stem, is_meta) = match path.strip_suffix(".meta.json") {
            Some(stem) => (stem, true),
            None => (path.strip_suffix(".jsonl")?, false),
        };
        let parts: Vec<&str> = stem.split('/').collect();
        let (project, session, agent) = match parts[..] {
            [project, session] if !is_meta && !session.starts_with("agent-") => (project, session, None),
            [project, session, "subagents", .., name] => (project, session, Some(name.strip_prefix("agent-")?)),
            _ => return None,
        };
        Some(Self { project: project.into(), session: session.into(), agent: agent.map(String::from), is_meta })
    }

    /// Whether both are of one conversation, as a transcript and its `.meta.json` are.
    pub(crate) fn is_beside(&self, other: &Self) -> bool {
        self.agent == other.agent && self.session == other.session && self.project == other.project
    }
}

/// How the name of the folder starts that holds the sessions of this working folder, or of one below it.
pub fn folder_name(working_folder: &str) -> String {
    let in_name = |unit: u16| u8::try_from(unit).ok().filter(u8::is_ascii_alphanumeric).map_or('-', char::from);
    working_folder.encode_utf16().map(in_name).take(LONGEST_FOLDER_NAME).collect()
}
