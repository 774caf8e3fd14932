//! Finds the transcripts, and reads them on every core.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use whichagent_runs::{ReadFile, Reader, TranscriptFile};

use crate::here::{Here, spelt};
use crate::{Outcome, cores, output};

/// Small enough to stay in a core's cache between the read and the search.
const PIECE: usize = 128 << 10;

struct Found {
    path: PathBuf,
    file: TranscriptFile,
    bytes: u64,
}

/// Reads those folders of `projects` whose names are `wanted`. What cannot be read is reported, and the rest goes on.
pub(super) fn read(here: &Here, projects: &Path, wanted: &dyn Fn(&str) -> bool) -> (Vec<ReadFile>, Outcome) {
    let mut outcome = Outcome::Clean;
    let mut report = |path: &Path, error: &io::Error| {
        // There is no folder before the first session, and Claude Code deletes old transcripts as it runs.
        if error.kind() != io::ErrorKind::NotFound {
            output::error(say!(runs_unreadable, file = here.show(path), error = error.to_string()));
            outcome = Outcome::Failed;
        }
    };
    let mut found = find(projects, wanted, &mut report);
    found.sort_by_key(|it| Reverse(it.bytes));
    let read = cores::in_batches(&found, 1, |one| (&one[0].path, read_one(&one[0]))).into_iter();
    let files = read.filter_map(|(path, read)| read.inspect_err(|error| report(path, error)).ok()).collect();
    (files, outcome)
}

fn find(projects: &Path, wanted: &dyn Fn(&str) -> bool, report: &mut dyn FnMut(&Path, &io::Error)) -> Vec<Found> {
    let walk = WalkDir::new(projects).follow_links(true).into_iter();
    let mut found = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() != 1 || wanted(&entry.file_name().to_string_lossy())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let file = entry.path().strip_prefix(projects).ok().and_then(|path| TranscriptFile::at(&spelt(path)));
                let bytes = || entry.metadata().map_or(0, |metadata| metadata.len());
                found.extend(file.map(|file| Found { path: entry.path().into(), file, bytes: bytes() }));
            }
            Ok(_) => {}
            Err(error) => {
                error.io_error().into_iter().for_each(|cause| report(error.path().unwrap_or(projects), cause))
            }
        }
    }
    found
}

fn read_one(found: &Found) -> io::Result<ReadFile> {
    let (mut file, mut reader) = (File::open(&found.path)?, Reader::new(found.file.clone()));
    let mut piece = vec![0; PIECE];
    loop {
        match file.read(&mut piece)? {
            0 => return Ok(reader.finish()),
            length => reader.feed(&piece[..length]),
        }
    }
}
