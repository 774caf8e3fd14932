//! Reads what the core's allow-list wants of a drop. The bytes reach the core unchanged.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use whichagent_core::archive;
use whichagent_core::intake::{Intake, Reason};
use whichagent_core::limits::WORKSPACE_BYTES;
use yew::Callback;

use crate::bridge::Dropped;

/// Files that are read at once, between two reports of progress.
const BATCH: usize = 200;

/// A zip is held in memory whole, though most of it is never inflated.
const ZIP_BYTES: usize = 4 * WORKSPACE_BYTES;

/// Chromium lists no dropped folder for a page that was opened from a disk, but its picker works there.
const UNLISTED: &str = "the browser could not list it; choose Add, then Open a folder, or drop a zip";

/// One intake for each zip, and one for all the rest. `progress` gets how many files are read, of how many.
pub(super) async fn read(dropped: &Dropped, progress: Callback<(usize, usize)>) -> Result<Vec<Intake>, String> {
    let (zips, others): (Vec<String>, _) = dropped.paths().into_iter().partition(|path| is_loose(path, ".zip"));
    let mut intakes = Vec::new();
    for zip in zips {
        let intake = whole(dropped, &zip, ZIP_BYTES)
            .await
            .and_then(|bytes| archive::read(&bytes).map_err(|error| error.to_string()));
        intakes.push(intake.map_err(|cause| format!("`{zip}` could not be read: {cause}"))?);
    }
    if !others.is_empty() {
        intakes.push(read_files(dropped, others, progress).await?);
    }
    Ok(intakes)
}

/// The bytes of a drop that is one JSON or YAML file.
pub(super) async fn lone_json(dropped: &Dropped) -> Option<Vec<u8>> {
    match dropped.paths().as_slice() {
        [path] if [".json", ".yaml", ".yml"].iter().any(|ending| is_loose(path, ending)) => {
            whole(dropped, path, WORKSPACE_BYTES).await.ok()
        }
        _ => None,
    }
}

fn is_loose(path: &str, extension: &str) -> bool {
    !path.contains('/') && path.to_ascii_lowercase().ends_with(extension)
}

async fn read_files(
    dropped: &Dropped,
    paths: Vec<String>,
    progress: Callback<(usize, usize)>,
) -> Result<Intake, String> {
    let mut intake = Intake::new(paths);
    for folder in dropped.unlisted() {
        intake.leave_out(&folder, Reason::Unreadable(UNLISTED.into()));
    }
    let mut wanted = intake.wanted();
    while !wanted.is_empty() {
        let present: Vec<String> = array(dropped.find(wanted).await).iter().filter_map(|it| it.as_string()).collect();
        for (index, batch) in present.chunks(BATCH).enumerate() {
            progress.emit((index * BATCH, present.len()));
            read_batch(dropped, &mut intake, batch.to_vec()).await?;
        }
        wanted = intake.wanted_next();
    }
    Ok(intake)
}

async fn read_batch(dropped: &Dropped, intake: &mut Intake, mut batch: Vec<String>) -> Result<(), String> {
    let mut sizes = sizes(dropped, batch.clone()).await.into_iter();
    batch.retain(|path| intake.fits(path, sizes.next().unwrap_or(0)));
    for (path, read) in batch.iter().zip(array(dropped.read(batch.clone()).await)) {
        match bytes(read) {
            Ok(bytes) => intake.add(path, bytes).map_err(|error| error.to_string())?,
            Err(cause) => intake.leave_out(path, Reason::Unreadable(cause)),
        }
    }
    Ok(())
}

async fn whole(dropped: &Dropped, path: &str, limit: usize) -> Result<Vec<u8>, String> {
    if sizes(dropped, vec![path.into()]).await.iter().any(|size| *size > limit as u64) {
        return Err(format!("it is past the limit of {} MiB; unpack it and drop its folder", limit >> 20));
    }
    bytes(array(dropped.read(vec![path.into()]).await).get(0))
}

async fn sizes(dropped: &Dropped, paths: Vec<String>) -> Vec<u64> {
    array(dropped.sizes(paths).await).iter().map(|size| size.as_f64().unwrap_or(0.0) as u64).collect()
}

fn array(value: JsValue) -> Array {
    value.unchecked_into()
}

fn bytes(read: JsValue) -> Result<Vec<u8>, String> {
    read.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).map_err(|cause| cause.as_string().unwrap_or_default())
}
