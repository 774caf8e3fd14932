//! Set-ups that come in one file.

use std::path::Path;

use super::disk::Disk;
use super::note::left_out_agents;
use super::{Setup, SetupError, Unread};
use crate::transport::archive;
use crate::transport::intake::{Clash, Destination, Intake};
use crate::{Workspace, limits};

/// An exported workspace, any zip, or the JSON of `--agents`.
pub(super) fn read_export(disk: &dyn Disk, file: &Path) -> Result<Setup, SetupError> {
    const NAME: &str = "given.json";
    let bad = |cause: &dyn std::fmt::Display| SetupError::BadExport(file.into(), cause.to_string());
    let bytes = disk.read(file, limits::WORKSPACE_BYTES).map_err(|error| bad(&error))?;
    let is_zip = bytes.starts_with(b"PK");
    let mut intake = if is_zip { archive::read(&bytes).map_err(|error| bad(&error))? } else { Intake::new([NAME]) };
    if !is_zip {
        intake.add(NAME, bytes.clone()).map_err(|error| bad(&error))?;
    }
    let placed = intake.place(&Workspace::default(), Destination::Project, Clash::KeepBoth);
    let (workspace, report) = placed.map_err(|error| bad(&error))?;
    if report.taken.is_empty() && !intake.is_workspace() && !is_zip {
        let cause = match Workspace::from_json(&bytes) {
            Err(error) => error.to_string(),
            Ok(_) => "it is no workspace, no JSON for `--agents`, and not named like a settings file".into(),
        };
        return Err(SetupError::NotAnExport(file.into(), cause));
    }
    let faults = report.left_out.iter().filter(|left| left.reason.is_fault());
    let unread = faults.map(|left| Unread { path: file.join(&left.path), reason: left.reason.clone() }).collect();
    let notes = left_out_agents(&report, |path| Some(file.join(path)));
    Ok(Setup { workspace, unread, notes, ..Setup::default() })
}
