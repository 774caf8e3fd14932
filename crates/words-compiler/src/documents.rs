//! Reads the texts of a YAML or JSON file, each under its path, such as `goals.2.goal`.

use std::path::Path;

use saphyr_parser::{Event, Parser};

use crate::{Result, read};

/// A text's path, and the text.
pub(crate) type Text = (String, String);

/// Where the reader stands in a map or a list that is open.
enum Step {
    AwaitingKey,
    Key(String),
    /// The first is 1.
    Item(usize),
}

pub(crate) fn texts(file: &Path) -> Result<Vec<Text>> {
    let (yaml, mut texts, mut steps) = (read(file)?, Vec::new(), Vec::new());
    for event in Parser::new_from_str(&yaml) {
        match (event.map_err(|error| format!("{}: {error}", file.display()))?.0, steps.last_mut()) {
            (Event::Scalar(key, ..), Some(step @ Step::AwaitingKey)) => *step = Step::Key(key.into()),
            (Event::Scalar(text, ..), _) => {
                texts.extend((!text.trim().is_empty()).then(|| (path(&steps), text.trim().to_owned())));
                advance(&mut steps);
            }
            (Event::MappingStart(..), _) => steps.push(Step::AwaitingKey),
            (Event::SequenceStart(..), _) => steps.push(Step::Item(1)),
            (Event::MappingEnd | Event::SequenceEnd, _) => {
                steps.pop();
                advance(&mut steps);
            }
            _ => {}
        }
    }
    Ok(texts)
}

fn advance(steps: &mut [Step]) {
    match steps.last_mut() {
        Some(Step::Item(number)) => *number += 1,
        Some(step) => *step = Step::AwaitingKey,
        None => {}
    }
}

fn path(steps: &[Step]) -> String {
    let name = |step: &Step| match step {
        Step::AwaitingKey => String::new(),
        Step::Key(key) => key.clone(),
        Step::Item(number) => number.to_string(),
    };
    steps.iter().map(name).collect::<Vec<_>>().join(".")
}

/// One text as an entry of a YAML map, in the form that needs no quotes.
pub(crate) fn to_yaml((path, text): &Text) -> String {
    let lines = text.lines().map(|line| format!("  {line}").trim_end().to_owned());
    format!("{path}: |\n{}\n", lines.collect::<Vec<_>>().join("\n"))
}

/// The texts as a JSON object. They have no control character but line breaks and tabs.
pub(crate) fn to_json(texts: &[Text]) -> String {
    let quoted = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\t', "\\t");
    let entries = texts.iter().map(|(path, text)| format!("\"{}\": \"{}\"", quoted(path), quoted(text)));
    format!("{{\n{}\n}}\n", entries.collect::<Vec<_>>().join(",\n"))
}
