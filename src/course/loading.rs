//! Fetches a course from where its address says.

use futures::future::{join_all, join3};
use whichagent_core::link::{self, LinkError};
use whichagent_course::{Course, Source};
use whichagent_words::{Language, Message, Words};

use crate::{bridge, site};

const BUILT_IN: &str = "lessons/course.yaml";

/// Also loads the Markdown renderer, which every page of a course needs. The error names the cause.
pub(super) async fn load(source: &Source, language: Language) -> Result<Course, Message> {
    let (course, words, has_renderer) = join3(read(source), words(source, language), bridge::load_markdown()).await;
    if has_renderer.is_truthy() {
        Ok(course?.translated(language.tag(), &words))
    } else {
        Err(say!(course_no_renderer))
    }
}

/// The built-in course's words in another language. Where they cannot be fetched, it opens in English.
async fn words(source: &Source, language: Language) -> Vec<u8> {
    if *source != Source::BuiltIn || language.tag().starts_with("en") {
        return Vec::new();
    }
    site::read(&format!("words/{}-course.json", language.tag())).await.unwrap_or_default()
}

async fn read(source: &Source) -> Result<Course, Message> {
    let refusal = |error: LinkError| error.words().sentence();
    match source {
        Source::Path(path) => hosted(path).await,
        Source::Link(payload) => {
            Course::read(t!(course_the_link), &link::unpack(payload).map_err(refusal)?, &[]).map_err(|it| it.words())
        }
        Source::NewerLink(version) => Err(refusal(LinkError::NewerFormat(*version))),
        _ => hosted(BUILT_IN).await,
    }
}

async fn hosted(path: &str) -> Result<Course, Message> {
    let bytes = fetch(path.into()).await?;
    let names = Course::files_named(&bytes);
    let files = join_all(names.iter().map(|name| fetch(beside(path, name)))).await;
    let mut named = Vec::new();
    for (name, file) in names.into_iter().zip(files) {
        named.push((name, file?));
    }
    Course::read(path, &bytes, &named).map_err(|mistake| mistake.words())
}

pub(super) async fn fetch(path: String) -> Result<Vec<u8>, Message> {
    site::read(&path).await.map_err(|cause| say!(course_unreadable, file = path, cause))
}

/// The path of the file that the course at `path` calls `name`.
fn beside(path: &str, name: &str) -> String {
    format!("{}{name}", &path[..path.rfind('/').map_or(0, |slash| slash + 1)])
}
