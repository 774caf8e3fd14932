//! Opens a teacher's own files. A course that opens becomes a link, so that it can be reloaded and passed on.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;
use whichagent_core::limits::FILES;
use whichagent_core::setup::Supplied;
use whichagent_course::{COURSE_BYTES, Course, Page, Route};
use whichagent_words::{Message, Words};

use super::loading::beside;
use crate::bridge::Dropped;
use crate::route;

thread_local! {
    /// Why each file of this visit did not open, by the history entry that shows it. An entry itself holds only text.
    static MISTAKES: RefCell<Vec<(String, Message)>> = RefCell::default();
}

/// Opens a file that was dropped on a playground, and answers whether it was meant as a lesson or a course.
pub(crate) fn claim(bytes: Rc<[u8]>) -> bool {
    let is_meant = Course::is_meant(&bytes);
    if is_meant {
        show(Course::read(t!(course_dropped_file), &bytes, &[]).map_err(|mistake| mistake.words()));
    }
    is_meant
}

/// Opens what was dropped or, without that, what the browser's picker gives.
pub(super) fn open(transfer: Option<DataTransfer>) {
    let dropped =
        transfer.map_or_else(|| Dropped::pick(false), |it| Promise::resolve::<JsValue>(&Dropped::of_transfer(&it)));
    wasm_bindgen_futures::spawn_local(async move {
        let dropped =
            Dropped::unchecked_from_js(wasm_bindgen_futures::JsFuture::from(dropped).await.unwrap_or_default());
        match paths_in(&dropped).await {
            paths if paths.is_empty() => {}
            paths => show(read(&dropped, paths).await),
        }
    });
}

/// The files of a drop, up to one more than the limit. Hidden folders and packages hold no lessons.
async fn paths_in(dropped: &Dropped) -> Vec<String> {
    let (mut files, mut folders) = (Vec::new(), vec![String::new()]);
    while let Some(folder) = folders.pop().filter(|_| files.len() <= FILES) {
        let listed = dropped.names_in(vec![folder.trim_end_matches('/').into()]).await;
        for name in listed.into_iter().flatten().flatten() {
            match name.ends_with('/') {
                true if !folder.is_empty() && (name.starts_with('.') || name == "node_modules/") => {}
                true => folders.push(folder.clone() + &name),
                false => files.push(folder.clone() + &name),
            }
        }
    }
    files
}

/// A mistake is shown above the format's manual.
fn show(read: Result<Course, Message>) {
    match read {
        Ok(course) => route::go(&Route::new(course.to_link()).to_fragment()),
        Err(mistake) => {
            let entry = format!("mistake:{}", js_sys::Date::now() as u64);
            route::push(&Route::default().to(Page::Writing).to_fragment(), Some(&entry));
            MISTAKES.with_borrow_mut(|all| all.push((entry, mistake)));
            route::arrive();
        }
    }
}

/// The mistake that a history entry stands for. A reload forgets it.
pub(super) fn mistake_of(entry: &str) -> Option<Message> {
    MISTAKES.with_borrow(|all| all.iter().rfind(|(own, _)| own == entry).map(|(_, mistake)| mistake.clone()))
}

async fn read(dropped: &Dropped, mut paths: Vec<String>) -> Result<Course, Message> {
    if paths.len() > 1 {
        paths
            .retain(|path| [".yaml", ".yml", ".json"].iter().any(|ending| path.to_ascii_lowercase().ends_with(ending)));
    }
    let files = contents(dropped, paths).await?;
    let courses: Vec<_> = files.iter().filter(|(_, bytes)| !Course::files_named(bytes).is_empty()).collect();
    let ((&[(path, bytes)], _) | (_, [(path, bytes)])) = (&courses[..], &files[..]) else {
        return Err(say!(course_open_one));
    };
    let named = |name: String| {
        let (_, bytes) = files.iter().find(|(other, _)| *other == beside(path, &name))?;
        Some((name, bytes.clone()))
    };
    let named: Vec<_> = Course::files_named(bytes).into_iter().filter_map(named).collect();
    Course::read(path, bytes, &named).map_err(|mistake| mistake.words())
}

/// Nothing more is read once the files together are past a limit.
async fn contents(dropped: &Dropped, paths: Vec<String>) -> Result<Vec<(String, Vec<u8>)>, Message> {
    if paths.len() > FILES {
        return Err(say!(course_too_many_files, limit = FILES));
    }
    let (mut files, mut room) = (Vec::new(), COURSE_BYTES);
    for path in paths {
        match dropped.files(&[(path.clone(), room)]).await.pop() {
            Some(Supplied::Bytes(bytes)) => {
                room -= bytes.len();
                files.push((path, bytes));
            }
            Some(Supplied::Failed(cause)) => return Err(say!(course_unreadable, file = path, cause)),
            _ => return Err(say!(course_too_large, limit = COURSE_BYTES >> 20)),
        }
    }
    Ok(files)
}
