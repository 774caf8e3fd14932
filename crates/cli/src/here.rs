//! Where the command was started, and how a path is written from there.

use std::env;
use std::fmt::Write;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use whichagent_core::Workspace;
use whichagent_core::link::Link;
use whichagent_core::setup::{Disk, Setup, SetupError, Start, TeamFile, repository_of};

use crate::cli::Session;
use crate::disk::RealDisk;

/// Who reads the paths that a command prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// `~` may stand for the home folder.
    People,
    Programs,
    /// It knows a file by its path from the repository's root.
    GitHub,
}

pub(crate) struct Here {
    /// The `whichagent.toml` that holds here. Its flags and release are in `start`.
    pub(crate) team: Option<TeamFile>,
    pub(crate) disk: Rc<dyn Disk>,
    pub(crate) start: Start,
    audience: Audience,
}

impl Here {
    /// With the team's file of the working folder, or of the first of `paths`. A faulty one is refused.
    pub(crate) fn new(session: &Session, paths: &[PathBuf], audience: Audience) -> Result<Self> {
        let here = Self::even_if_faulty(session, paths, audience)?;
        if let Some(team @ TeamFile { config: Err(error), .. }) = &here.team {
            bail!(say!(here_faulty_team_file, line = here.line_in(team, error.span.start), error));
        }
        Ok(here)
    }

    /// The same for `check`, which reports the fault among the others.
    pub(crate) fn even_if_faulty(session: &Session, paths: &[PathBuf], audience: Audience) -> Result<Self> {
        let mut here = Self::without_team(session, audience)?;
        let given = paths.first().or(session.workspace.as_ref()).map(|path| here.start.resolve(path));
        // An export or a link has its flags and its release in it.
        let is_export = |path: &PathBuf| !path.is_dir() && (session.workspace.is_some() || !path.exists());
        if !given.as_ref().is_some_and(is_export) {
            let found = TeamFile::find(&*here.disk, given.as_ref().unwrap_or(&here.start.cwd));
            here.join(found.context(say!(here_team_file_unreadable))?);
        }
        Ok(here)
    }

    /// Takes the flags and the release of a team's file.
    pub(crate) fn join(&mut self, team: Option<TeamFile>) {
        team.iter().for_each(|team| team.apply_to(&mut self.start));
        self.team = team;
    }

    pub(crate) fn line_in(&self, team: &TeamFile, offset: usize) -> String {
        format!("{}:{}", self.show(&team.path), line_at(team.contents.text(), offset))
    }

    pub(crate) fn without_team(session: &Session, audience: Audience) -> Result<Self> {
        let mut start = Start::default();
        start.cwd = env::current_dir().context(say!(here_no_working_folder))?;
        start.home = env::home_dir().map(|home| dunce::canonicalize(&home).unwrap_or(home));
        start.managed.clone_from(&session.managed_dir);
        start.claude_code.clone_from(&session.claude_code);
        start.args.clone_from(&session.flags);
        let in_unicode = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        };
        start.env = env::vars_os().filter_map(in_unicode).collect();
        Ok(Self { team: None, disk: Rc::new(RealDisk::default()), start, audience })
    }

    /// The one set-up that is meant: the files at `paths` together, what `--workspace` names, or the whole session.
    pub(crate) fn read(&self, session: &Session, paths: &[PathBuf]) -> Result<Setup> {
        let (disk, start) = (&*self.disk, &self.start);
        let given = if paths.is_empty() { session.workspace.as_slice() } else { paths };
        if let Some(workspace) = in_link(given)? {
            return Ok(Setup::of_workspace(disk, start, workspace)?);
        }
        if let Some(file) = session.workspace.as_ref().filter(|file| !file.is_dir()) {
            return Ok(Setup::of_export(disk, start, file)?);
        }
        if !given.is_empty() {
            return Ok(Setup::of_paths_together(disk, start, given)?);
        }
        if let Some(managed) = &session.managed_dir {
            ensure!(managed.is_dir(), say!(here_no_managed_folder, folder = managed.display().to_string()));
        }
        Ok(Setup::of_session(disk, start)?)
    }

    /// The same, but each project and plugin among `paths` has a set-up of its own.
    pub(crate) fn read_apart(&self, session: &Session, paths: &[PathBuf]) -> Result<Vec<Setup>> {
        if !paths.is_empty() && in_link(paths)?.is_none() {
            return Ok(Setup::of_paths(&*self.disk, &self.start, paths)?);
        }
        let mut setups = vec![self.read(session, paths)?];
        // At the root of a plugin or a marketplace, those are what the person is working on.
        if let Some(root) = setups[0].take_unloaded_plugins() {
            let in_session = root.join(".claude");
            let all = match Setup::of_paths(&*self.disk, &self.start, &[root]) {
                Err(SetupError::NothingToCheck(_)) => Vec::new(),
                read => read?,
            };
            setups.extend(all.into_iter().filter(|setup| setup.place().is_some_and(|place| place != in_session)));
        }
        Ok(setups)
    }

    /// The path from here if it lies in this folder or just above, else in full.
    pub(crate) fn show(&self, path: &Path) -> String {
        if self.audience == Audience::GitHub
            && let Some(in_repository) = self.in_repository(path)
        {
            return spelt(&in_repository);
        }
        let Start { cwd, home, .. } = &self.start;
        let holds_home = |folder: &Path| home.as_ref().is_some_and(|home| home.starts_with(folder));
        let is_near = |folder: &&Path| folder == cwd || folder.parent().is_some() && !holds_home(folder);
        let mut near = cwd.ancestors().take_while(is_near).enumerate();
        if let Some((up, rest)) = near.find_map(|(up, folder)| Some((up, path.strip_prefix(folder).ok()?))) {
            let relative = "../".repeat(up) + &spelt(rest);
            return if relative.is_empty() { ".".into() } else { relative };
        }
        match home.as_ref().and_then(|home| path.strip_prefix(home).ok()) {
            Some(rest) if self.audience == Audience::People => format!("~/{}", spelt(rest)),
            _ => spelt(path),
        }
    }

    /// The path under which git knows a file: behind a link inside the repository, that of the link's target.
    fn in_repository(&self, path: &Path) -> Option<PathBuf> {
        let root = repository_of(&*self.disk, &self.start.cwd).or_else(|| repository_of(&*self.disk, path))?;
        let real = self.disk.real_path(path).filter(|real| real.starts_with(root));
        Some(real.as_deref().unwrap_or(path).strip_prefix(root).ok()?.into())
    }
}

/// The line, from 1, that the byte at `offset` is on.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

/// The workspace of a playground link that is given in place of paths.
pub(crate) fn in_link(given: &[PathBuf]) -> Result<Option<Workspace>> {
    for text in given.iter().filter(|path| !path.exists()).filter_map(|path| path.to_str()) {
        if let Some(link) = Link::parse(text).context(say!(here_link_unreadable))? {
            ensure!(given.len() == 1, say!(here_link_not_alone));
            return Ok(Some(link.workspace));
        }
    }
    Ok(None)
}

/// A path with `/` between its parts, and `\xfe` for a byte that is not UTF-8.
pub(crate) fn spelt(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text.replace(MAIN_SEPARATOR, "/")
}
