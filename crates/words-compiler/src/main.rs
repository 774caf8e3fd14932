//! The translators' tool. `docs/languages.md` says how to work with it.

use std::io::{Write, stdout};
use std::path::Path;
use std::process::ExitCode;

use whichagent_words_compiler::{LANGUAGES, Project, Result, Standing, Translation, write_site};

const USAGE: &str = "Run it anywhere in a checkout. LANGUAGE is de, ru or zh.

  check [LANGUAGE]         list what fails the test, and count the entries
  todo LANGUAGE [TEXT...]  print the English of each entry that is not current, in the files whose path has a TEXT
  stamp LANGUAGE [NAME...] stamp what was translated as current, and the named stale entries that need no change
  wait                     mark what is missing or stale as waiting, in every language
  pack SITE                write the packs into SITE/words, such as those of a built dist";

fn main() -> ExitCode {
    let (arguments, mut output): (Vec<String>, _) = (std::env::args().skip(1).collect(), String::new());
    let passes = run(&arguments, &mut output);
    // A reader such as `head` may stop early.
    let _ = stdout().write_all(output.as_bytes());
    match passes {
        Ok(passes) => ExitCode::from(u8::from(!passes)),
        Err(fault) => {
            eprintln!("error: {fault}");
            ExitCode::from(2)
        }
    }
}

/// Whether nothing is left that fails.
fn run(arguments: &[String], output: &mut String) -> Result<bool> {
    let project = Project::around(&std::env::current_dir().map_err(|error| error.to_string())?)?;
    let all = || LANGUAGES.map(|language| Translation::read(&project, language));
    let one = |tag: &str| match LANGUAGES.into_iter().find(|language| *language == tag) {
        Some(language) => Ok(Translation::read(&project, language)),
        None => Err(format!("`{tag}` is not one of {}", LANGUAGES.join(", "))),
    };
    match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("check", [])) => Ok(report(&all(), Vec::new(), output)),
        Some(("check", [tag])) => Ok(report(&[one(tag)?], Vec::new(), output)),
        Some(("todo", [tag, filters @ ..])) => {
            *output = todo(&one(tag)?, filters);
            Ok(true)
        }
        Some(("stamp", [tag, confirmed @ ..])) => {
            let mut translation = one(tag)?;
            let refused = translation.stamp(confirmed)?;
            Ok(report(&[translation], refused, output))
        }
        Some(("wait", [])) => {
            let mut translations = all();
            translations.iter_mut().try_for_each(Translation::wait)?;
            Ok(report(&translations, Vec::new(), output))
        }
        Some(("pack", [site])) => write_site(&project, Path::new(site)).map(|()| true),
        _ => Err(format!("give one of these commands. {USAGE}")),
    }
}

/// Adds the translations' problems to `problems`, and prints them and the counts. Gives whether there is none.
fn report(translations: &[Translation], mut problems: Vec<String>, output: &mut String) -> bool {
    problems.extend(translations.iter().flat_map(Translation::problems));
    problems.sort();
    problems.dedup();
    output.extend(problems.iter().map(|problem| format!("{problem}\n")));
    for translation @ Translation { language, entries, .. } in translations {
        let count = |standing| entries.iter().filter(|entry| translation.standing(entry) == standing).count();
        let (all, current, waiting) = (entries.len(), count(Standing::Current), count(Standing::Waiting));
        *output += &format!("{language}: {current} of {all} entries are current, and {waiting} are waiting\n");
    }
    problems.is_empty()
}

fn todo(translation: &Translation, filters: &[String]) -> String {
    let is_wanted = |file: &Path| filters.is_empty() || filters.iter().any(|it| file.to_string_lossy().contains(it));
    let mut entries: Vec<_> = translation.entries.iter().filter(|entry| is_wanted(&entry.file)).collect();
    entries.retain(|entry| translation.standing(entry) != Standing::Current);
    entries.sort_by_key(|entry| &entry.file);
    let mut output = String::new();
    for of_file in entries.chunk_by(|a, b| a.file == b.file) {
        output += &format!("\n=== {}\n", of_file[0].file.display());
        for entry in of_file {
            if entry.is_translated() {
                output += &format!("# {} has a translation, which {}\n", entry.name, translation.standing(entry));
            }
            output += &entry.english;
        }
    }
    output
}
