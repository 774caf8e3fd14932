//! Opens a teacher's own files. A course that opens becomes a link, so that it can be reloaded and passed on.

use std::rc::Rc;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;
use whichagent_core::intake;
use whichagent_core::limits::FILES;
use whichagent_course::{COURSE_BYTES, Course, Page, Route};

use super::loading::beside;
use crate::bridge::Dropped;
use crate::route;

/// Opens a file that was dropped on a playground, and answers whether it was meant as a lesson or a course.
pub(crate) fn claim(bytes: Rc<[u8]>) -> bool {
    let is_meant = Course::is_meant(&bytes);
    if is_meant {
        show(Course::read("The dropped file", &bytes, &[]).map_err(|mistake| mistake.to_string()));
    }
    is_meant
}

/// Opens what was dropped or, without that, what the browser's picker gives.
pub(super) fn open(transfer: Option<DataTransfer>) {
    let enters = Closure::<dyn Fn(String) -> bool>::new(|path: String| intake::enters(&path));
    let unwatched = Closure::<dyn Fn(usize)>::new(|_| {});
    let listing: Promise = match transfer {
        Some(transfer) => Dropped::list(&transfer, enters.as_ref(), unwatched.as_ref()),
        None => Dropped::pick(false, enters.as_ref()),
    };
    wasm_bindgen_futures::spawn_local(async move {
        match wasm_bindgen_futures::JsFuture::from(listing).await.map(Dropped::unchecked_from_js) {
            Ok(dropped) if dropped.paths().is_empty() => {}
            Ok(dropped) => show(read(&dropped).await),
            Err(_) => show(Err("The browser could not list the files.".into())),
        }
        drop((enters, unwatched));
    });
}

/// A mistake is shown above the format's manual.
fn show(read: Result<Course, String>) {
    match read {
        Ok(course) => route::go(&Route::new(course.to_link()).to_fragment()),
        Err(mistake) => {
            route::push(&Route::default().to(Page::Writing).to_fragment(), Some(&mistake));
            route::arrive();
        }
    }
}

async fn read(dropped: &Dropped) -> Result<Course, String> {
    let mut paths = dropped.paths();
    if paths.len() > 1 {
        paths
            .retain(|path| [".yaml", ".yml", ".json"].iter().any(|ending| path.to_ascii_lowercase().ends_with(ending)));
    }
    let files = contents(dropped, paths).await?;
    let courses: Vec<_> = files.iter().filter(|(_, bytes)| !Course::files_named(bytes).is_empty()).collect();
    let ((&[(path, bytes)], _) | (_, [(path, bytes)])) = (&courses[..], &files[..]) else {
        return Err("Open one lesson, or one course with the files that it names.".into());
    };
    let named = |name: String| {
        let (_, bytes) = files.iter().find(|(other, _)| *other == beside(path, &name))?;
        Some((name, bytes.clone()))
    };
    let named: Vec<_> = Course::files_named(bytes).into_iter().filter_map(named).collect();
    Course::read(path, bytes, &named).map_err(|mistake| mistake.to_string())
}

/// Nothing is read if the files together are past a limit.
async fn contents(dropped: &Dropped, paths: Vec<String>) -> Result<Vec<(String, Vec<u8>)>, String> {
    if paths.len() > FILES {
        return Err(format!("This is past the limit of {FILES} files."));
    }
    let sizes: Array = dropped.sizes(paths.clone()).await.unchecked_into();
    if sizes.iter().filter_map(|size| size.as_f64()).sum::<f64>() > COURSE_BYTES as f64 {
        return Err(format!("This is past the limit of {} MiB a course.", COURSE_BYTES >> 20));
    }
    let read: Array = dropped.read(paths.clone()).await.unchecked_into();
    let file = |(path, read): (String, JsValue)| match read.as_string() {
        Some(cause) => Err(format!("`{path}` could not be read: {cause}.")),
        None => Ok((path, Uint8Array::from(read).to_vec())),
    };
    paths.into_iter().zip(read.iter()).map(file).collect()
}
