//! What a translation must share with its English: arguments, the keys of variants, and code.

use std::collections::BTreeSet;

use crate::marks;
use crate::template::{Select, Template, without_marks};

/// What differs. It follows the entry's id.
type Checked = Result<(), String>;
type Set = BTreeSet<String>;

pub(crate) fn of_message(english: &Template, translated: &Template, language: &str) -> Checked {
    if let Some(unknown) = translated.arguments.get(english.arguments.len()) {
        return Err(format!("names `${unknown}`, which the English does not"));
    }
    if let Some(lost) = english.shown.iter().find(|name| !translated.shown.contains(name)) {
        return Err(format!("does not show `${lost}`"));
    }
    let is_choice = |name: &String| english.selects.iter().any(|it| it.argument == *name && !is_by_count(it));
    if let Some(choice) = translated.shown.iter().find(|name| is_choice(name) && !english.shown.contains(name)) {
        return Err(format!("shows `${choice}`, which only chooses a variant"));
    }
    for select in &english.selects {
        keeps_choice(select, translated)?;
    }
    for select in &translated.selects {
        if is_choice(&select.argument) { has_english_keys(select, english) } else { has_plurals(select, language) }?;
    }
    let code = |template: &Template| code_in(&template.text).iter().map(|it| with_names(it, template)).collect();
    same("code", &code(english), &code(translated))
}

/// For a text of a lesson, which is Markdown, or of the start, where `{name}` stands for an argument.
pub(crate) fn of_text(english: &str, translated: &str) -> Checked {
    without_marks(translated)?;
    same("code", &code_in(english), &code_in(translated))?;
    same("link", &between(english, "](", ')'), &between(translated, "](", ')'))?;
    same("argument", &between(english, "{", '}'), &between(translated, "{", '}'))
}

fn is_by_count(select: &Select) -> bool {
    select.keys.iter().all(|key| is_number(key) || key == "one" || key == "other")
}

fn is_number(key: &str) -> bool {
    key.bytes().all(|byte| byte.is_ascii_digit())
}

/// A language may do without plurals, but not without a variant that says something else.
fn keeps_choice(english: &Select, translated: &Template) -> Checked {
    let mut meant = english.keys.iter().filter(|key| !is_by_count(english) || *key == "0");
    let is_kept = |key| translated.selects.iter().any(|it| it.argument == english.argument && it.keys.contains(key));
    meant
        .find(|key| !is_kept(key))
        .map_or(Ok(()), |key| Err(format!("has no variant `[{key}]` of `${}`", english.argument)))
}

fn has_english_keys(select: &Select, english: &Template) -> Checked {
    let keys = |select: &Select| {
        (select.keys.iter().cloned().collect::<Set>(), select.keys.last().is_some_and(|it| it == "other"))
    };
    if english.selects.iter().any(|it| it.argument == select.argument && keys(it) == keys(select)) {
        return Ok(());
    }
    Err(format!("selects `${}` by other keys than the English: {}", select.argument, select.keys.join(", ")))
}

fn has_plurals(Select { argument, keys, showing }: &Select, language: &str) -> Checked {
    let categories: &[&str] = match language {
        "ru" => &["one", "few", "many", "other"],
        "zh" => &["other"],
        _ => &["one", "other"],
    };
    let has = |key: &str| keys.iter().any(|it| it == key);
    if let Some(key) = keys.iter().find(|key| !is_number(key) && !categories.contains(&key.as_str())) {
        return Err(format!("has `[{key}]`, and a count takes only a number or {}", categories.join(", ")));
    }
    if keys.last().is_none_or(|default| default != "other") {
        return Err(format!("must have `*[other]` as the default of `${argument}`"));
    }
    if language == "ru" && has("one") && !has("few") {
        return Err("has `[one]` and no `[few]`. Where only one or several is meant, write `[1]`".into());
    }
    if language == "ru" && has("one") && showing.contains("other") && !showing.contains("one") {
        return Err(format!("must show `${argument}` in `[one]`, which is also 21 and 101. `[1]` is only 1"));
    }
    Ok(())
}

/// What stands between backticks, and flags that stand in none.
fn code_in(text: &str) -> Set {
    let mut code = Set::new();
    for (index, part) in text.split('`').enumerate() {
        if index % 2 == 1 {
            code.insert(part.split_whitespace().collect::<Vec<_>>().join(" "));
        } else {
            let words = part.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
            let is_flag = |word: &&str| word.strip_prefix("--").is_some_and(|it| it.starts_with(char::is_alphabetic));
            code.extend(words.filter(is_flag).map(String::from));
        }
    }
    code
}

/// A part of a template, as its author would know it.
fn with_names(part: &str, template: &Template) -> String {
    let named = |part: String, (position, name): (usize, &String)| {
        part.replace(&format!("{}{position}", marks::ARGUMENT), &format!("{{ ${name} }}"))
    };
    template.arguments.iter().enumerate().fold(part.to_owned(), named)
}

fn between(text: &str, open: &str, close: char) -> Set {
    let prose = text.split('`').step_by(2).collect::<String>();
    prose.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0.to_owned())).collect()
}

fn same(kind: &str, english: &Set, translated: &Set) -> Checked {
    match (english.difference(translated).next(), translated.difference(english).next()) {
        (Some(lost), _) => Err(format!("lacks the {kind} `{lost}`")),
        (_, Some(added)) => Err(format!("has the {kind} `{added}`, which the English does not")),
        _ => Ok(()),
    }
}
