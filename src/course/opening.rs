//! Opens a teacher's own files. A course that opens becomes a link, so that it can be reloaded and passed on.

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;
use whichagent_core::limits::WORKSPACE_BYTES;
use whichagent_core::order::Set;
use whichagent_core::setup::{Supplied, is_private};
use whichagent_course::{COURSE_BYTES, Course, Page, Route};
use whichagent_words::{Message, Words};

use super::sheet::button;
use crate::bridge::Dropped;
use crate::route;
use crate::ui::{Callback, Html};

thread_local! {
    /// Why each file of this visit did not open, by the history entry that shows it. An entry itself holds only text.
    static MISTAKES: RefCell<Vec<(String, Message)>> = RefCell::default();
}

/// A folder with one of these is a set-up, whatever lessons lie beside it.
const SIGNS_OF_A_SET_UP: [&str; 3] = [".claude/", ".claude-plugin/", "agents/"];

/// Opens what was dropped on a playground if it is meant as a lesson or a course, and answers whether it is.
pub(crate) async fn claim(dropped: &Dropped) -> bool {
    let Some(top) = Top::of(dropped).await else { return false };
    let is_set_up = top.folder.starts_with('.') || top.names.iter().any(|name| SIGNS_OF_A_SET_UP.contains(&&**name));
    let is_lone_file = top.lone_file().is_some();
    let may_be_meant = |name: &&String| Course::may_be_in(name) && (!is_set_up || name.starts_with("course."));
    let is_meant: fn(&[u8]) -> bool = if is_lone_file { Course::is_meant } else { Course::is_recognised };
    let names = top.names.iter().filter(may_be_meant).filter(|name| !is_private(name));
    let is_claimed = !top.files_that(dropped, names.collect(), is_meant).await.is_empty();
    if is_claimed {
        show(top.course(dropped).await);
    }
    is_claimed
}

pub(super) fn open_dropped(transfer: &DataTransfer) {
    open(Promise::resolve::<JsValue>(&Dropped::of_transfer(transfer)));
}

/// The buttons that open the browser's pickers.
pub(super) fn pickers() -> [Html; 2] {
    [(t!(course_open_file), false), (t!(course_open_folder), true)]
        .map(|(label, is_folder)| button("button", label, Callback::from(move |()| open(Dropped::pick(is_folder)))))
}

fn open(dropped: Promise) {
    wasm_bindgen_futures::spawn_local(async move {
        let dropped =
            Dropped::unchecked_from_js(wasm_bindgen_futures::JsFuture::from(dropped).await.unwrap_or_default());
        match Top::of(&dropped).await {
            Some(top) if top.folder.is_empty() && top.names.is_empty() => {}
            Some(top) => show(top.course(&dropped).await),
            None => show(Err(say!(course_unlisted))),
        }
    });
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

/// A file's path from the top, and its bytes.
type File = (String, Vec<u8>);

/// The top of a drop or, if that is one folder, of the folder.
struct Top {
    /// Empty, or the folder's name with its `/`.
    folder: String,
    /// In order. A folder's ends in `/`.
    names: Vec<String>,
}

impl Top {
    /// `None` if the browser does not list it.
    async fn of(dropped: &Dropped) -> Option<Self> {
        let list = async |folder: &str| dropped.names_in(vec![folder.trim_end_matches('/').into()]).await.pop()?;
        let (mut folder, mut names) = (String::new(), list("").await?);
        if let [only] = &names[..]
            && only.ends_with('/')
        {
            folder = only.clone();
            names = list(&folder).await?;
        }
        Some(Self { folder, names: names.into_iter().collect::<Set<String>>().into_iter().collect() })
    }

    fn lone_file(&self) -> Option<&String> {
        self.names.first().filter(|_| self.folder.is_empty() && self.names.len() == 1)
    }

    /// The course whose file is here, or else the lessons that are.
    async fn course(&self, dropped: &Dropped) -> Result<Course, Message> {
        let files = match self.lone_file() {
            Some(name) => vec![(name.clone(), self.read(dropped, name, COURSE_BYTES).await?)],
            None => {
                let names = self.names.iter().filter(|name| Course::may_be_in(name) && !is_private(name));
                self.files_that(dropped, names.collect(), Course::is_recognised).await
            }
        };
        let courses: Vec<&File> = files.iter().filter(|(_, bytes)| !Course::files_named(bytes).is_empty()).collect();
        let course = match (&courses[..], &files[..]) {
            (&[(name, bytes)], _) | (_, [(name, bytes)]) => {
                Course::read(name, bytes, &self.named_in(dropped, bytes).await?)
            }
            ([], [_, ..]) if self.folder.is_empty() => Course::of_lessons(t!(course_lessons), &files),
            ([], [_, ..]) => Course::of_lessons(self.folder.trim_end_matches('/'), &files),
            _ => return Err(say!(course_open_one)),
        };
        course.map_err(|mistake| mistake.words())
    }

    /// Those of the named files that can be read and pass the test. No more is read once they are past the limit.
    async fn files_that(&self, dropped: &Dropped, names: Vec<&String>, test: fn(&[u8]) -> bool) -> Vec<File> {
        let (mut files, mut size) = (Vec::new(), 0);
        for name in names {
            // A file that is too large for a course is read all the same, so that it is refused as that.
            if let Ok(bytes) = self.read(dropped, name, WORKSPACE_BYTES).await
                && test(&bytes)
            {
                size += bytes.len();
                files.push((name.clone(), bytes));
            }
            if size > COURSE_BYTES {
                break;
            }
        }
        files
    }

    /// The files that a course names, as far as they are there. The course says which is not.
    async fn named_in(&self, dropped: &Dropped, course: &[u8]) -> Result<Vec<File>, Message> {
        let (mut files, mut room) = (Vec::new(), COURSE_BYTES);
        for path in Course::files_named(course) {
            if self.has(dropped, &path).await {
                let bytes = self.read(dropped, &path, room).await?;
                room -= bytes.len();
                files.push((path, bytes));
            }
        }
        Ok(files)
    }

    /// Lists each folder on the way, which a drop needs before it gives a file.
    async fn has(&self, dropped: &Dropped, path: &str) -> bool {
        let mut folder = self.folder.clone();
        for part in path.split_inclusive('/') {
            let listed = dropped.names_in(vec![folder.trim_end_matches('/').into()]).await;
            if listed.into_iter().flatten().flatten().all(|name| name != part) {
                return false;
            }
            folder += part;
        }
        true
    }

    async fn read(&self, dropped: &Dropped, path: &str, limit: usize) -> Result<Vec<u8>, Message> {
        match dropped.files(&[(self.folder.clone() + path, limit)]).await.pop() {
            Some(Supplied::Bytes(bytes)) => Ok(bytes),
            Some(Supplied::Failed(cause)) => Err(say!(course_unreadable, file = path, cause)),
            _ => Err(say!(course_too_large, limit = COURSE_BYTES >> 20)),
        }
    }
}
