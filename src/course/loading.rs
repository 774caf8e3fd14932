//! Fetches a course from where its address says.

use futures::future::{join, join_all};
use whichagent_core::link::{self, LinkError};
use whichagent_course::{Course, Source};

use crate::controls::sentence;
use crate::{bridge, site};

const BUILT_IN: &str = "lessons/course.yaml";

/// Also loads the Markdown renderer, which every page of a course needs. The error names the cause.
pub(super) async fn load(source: &Source) -> Result<Course, String> {
    let (course, has_renderer) = join(read(source), bridge::load_markdown()).await;
    if has_renderer.is_truthy() {
        course
    } else {
        Err("A part of the page could not be fetched. Reload to try again.".into())
    }
}

async fn read(source: &Source) -> Result<Course, String> {
    let refusal = |error: LinkError| sentence(&error.to_string());
    match source {
        Source::Path(path) => hosted(path).await,
        Source::Link(payload) => {
            Course::read("The link", &link::unpack(payload).map_err(refusal)?, &[]).map_err(|it| it.to_string())
        }
        Source::NewerLink(version) => Err(refusal(LinkError::NewerFormat(*version))),
        _ => hosted(BUILT_IN).await,
    }
}

async fn hosted(path: &str) -> Result<Course, String> {
    let bytes = fetch(path.into()).await?;
    let names = Course::files_named(&bytes);
    let files = join_all(names.iter().map(|name| fetch(beside(path, name)))).await;
    let mut named = Vec::new();
    for (name, file) in names.into_iter().zip(files) {
        named.push((name, file?));
    }
    Course::read(path, &bytes, &named).map_err(|mistake| mistake.to_string())
}

pub(super) async fn fetch(path: String) -> Result<Vec<u8>, String> {
    site::read(&path).await.map_err(|cause| format!("`{path}` could not be read: {cause}."))
}

/// The path of the file that the course at `path` calls `name`.
pub(super) fn beside(path: &str, name: &str) -> String {
    format!("{}{name}", &path[..path.rfind('/').map_or(0, |slash| slash + 1)])
}
