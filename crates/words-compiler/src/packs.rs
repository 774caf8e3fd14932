//! The files that hold a language's current translations.

use std::path::Path;

use crate::catalogue::{self, Message};
use crate::project::{PAGE, Part, Project, START};
use crate::translation::Translation;
use crate::{LANGUAGES, Result, documents, files_in, marks, read, write};

/// What a pack starts with, so that `src/web/language.ts` can tell it from a host's page for a missing file.
const HEADING: &str = "whichagent words";

/// Writes the folder `words` of a site: the English passages, and three files for each language.
///
/// # Errors
/// The site has a wasm that was built from other English entries, or a file cannot be written.
pub fn write_site(project: &Project, site: &Path) -> Result {
    let manifest = read(&project.root.join("Cargo.toml"))?;
    let dependencies = manifest.split("[build-dependencies]").next().unwrap_or_default();
    let is_in_page = |part: &&Part| part.name == PAGE || dependencies.contains(&format!("whichagent-{}", part.name));
    let parts: Vec<&Part> = project.catalogues.iter().filter(is_in_page).collect();
    refuse_other_build(&parts, site)?;
    for Part { english, .. } in parts.iter().filter(|part| !part.english.passages.is_empty()) {
        write(&site.join(english.pack_file()), &catalogue::joined(&english.passages))?;
    }
    let (start, course): (Vec<_>, Vec<_>) = project.documents()?.into_iter().partition(|it| it.file == START);
    for language in LANGUAGES {
        let translation = Translation::read(project, language);
        write(&site.join(format!("words/{language}.txt")), &pack(&parts, &translation))?;
        let current = translation.current();
        for (name, documents) in [("start", &start), ("course", &course)] {
            let mut texts = Vec::new();
            for document in documents {
                for (path, _) in &document.texts {
                    let text = current.get(&*format!("{}:{path}", document.file));
                    texts.extend(text.map(|text| (format!("{}{path}", document.prefix), (*text).to_owned())));
                }
            }
            write(&site.join(format!("words/{language}-{name}.json")), &documents::to_json(&texts))?;
        }
    }
    Ok(())
}

pub(crate) fn for_command_line(project: &Project, translation: &Translation) -> String {
    pack(&project.catalogues.iter().filter(|part| part.name != PAGE).collect::<Vec<_>>(), translation)
}

fn pack(parts: &[&Part], translation: &Translation) -> String {
    let (mut pack, current) = (HEADING.to_owned(), translation.current());
    for Part { name, english, .. } in parts {
        for messages in [&english.phrases, &english.passages] {
            pack += &format!("{}{}", marks::NEXT_CATALOGUE, catalogue::key(messages));
            for Message { id, .. } in messages {
                pack.push(marks::NEXT_MESSAGE);
                pack += current.get(&*format!("{name}:{id}")).unwrap_or(&marks::UNTRANSLATED);
            }
        }
    }
    pack
}

/// Such a build would pass over the packs, and show English without saying why.
fn refuse_other_build(parts: &[&Part], site: &Path) -> Result {
    for file in files_in(site, "wasm") {
        let wasm = std::fs::read(site.join(&file)).map_err(|error| format!("{}: {error}", file.display()))?;
        let wasm = String::from_utf8_lossy(&wasm);
        if let Some(part) = parts.iter().find(|part| !wasm.contains(&catalogue::key(&part.english.phrases))) {
            let (site, folder) = (site.display(), part.locales.join("en"));
            return Err(format!("{site} was built from other entries than {} has. Build it again", folder.display()));
        }
    }
    Ok(())
}
