//! Gives a person's file new bytes, and loses nothing else of it.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// The file keeps its owner and its permissions, and stays behind every link that leads to it.
pub(crate) fn overwrite(path: &Path, before: &[u8], after: &[u8]) -> io::Result<()> {
    let target = path.canonicalize()?;
    let metadata = target.metadata()?;
    if metadata.permissions().readonly() {
        return Err(io::Error::other(say!(overwrite_read_only)));
    }
    // Two links may lead to one file, which is then written already.
    let now = fs::read(&target)?;
    if now == after {
        return Ok(());
    }
    if now != before {
        return Err(io::Error::other(say!(overwrite_changed)));
    }
    match stand_in(&target, &metadata) {
        Some(new) => replace(new, &target, after),
        None => write_in_place(&target, before, after),
    }
}

/// A new file that can take the place of `target` with nothing lost. There is none for a file with a second hard
/// link, or with an owner that we cannot give.
fn stand_in(target: &Path, metadata: &Metadata) -> Option<NamedTempFile> {
    let new = NamedTempFile::new_in(target.parent()?).ok()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if metadata.nlink() > 1 {
            return None;
        }
        fchown(new.as_file(), Some(metadata.uid()), Some(metadata.gid())).ok()?;
    }
    new.as_file().set_permissions(metadata.permissions()).ok()?;
    Some(new)
}

/// The file is whole at every moment.
fn replace(mut new: NamedTempFile, target: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming needs no right to the file itself, so that is asked for first.
    OpenOptions::new().write(true).open(target)?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(target)?;
    Ok(())
}

/// Writes into the file itself. If that fails, as on a full disk, the old bytes go back into the room that they had.
fn write_in_place(target: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    fn fill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    }
    let mut file = OpenOptions::new().write(true).open(target)?;
    fill(&mut file, new).or_else(|error| fill(&mut file, old).and(Err(error)))
}
