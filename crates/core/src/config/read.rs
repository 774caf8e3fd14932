//! Turns the TOML into a `Config`. It is strict, since a key that did nothing would give false comfort.

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use whichagent_words::{Message, code, commas};

use super::{Config, ConfigError, Expectation, Ignore};
use crate::engine::text::nearest;
use crate::order::Gather;

type Item<'a> = Spanned<DeValue<'a>>;
type Read<T> = Result<T, ConfigError>;

const KEYS: [&str; 5] = ["claude-code", "args", "own-fields", "ignore", "expect"];
const IGNORE_KEYS: [&str; 3] = ["rule", "paths", "reason"];

pub(super) fn config(toml: &str) -> Read<Config> {
    let table = DeTable::parse(toml).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let span = toml.floor_char_boundary(span.start)..toml.ceil_char_boundary(span.end);
        ConfigError { message: say!(config_not_toml, error = error.message()), span }
    })?;
    let mut config = Config::default();
    for (key, value) in table.get_ref() {
        match &**key.get_ref() {
            "claude-code" => config.claude_code = Some(text(key, value)?),
            "args" => config.args = texts(key, value)?,
            "own-fields" => config.own_fields = texts(key, value)?,
            "ignore" => config.ignores = tables(key, value)?.iter().map(ignore).collect::<Read<_>>()?,
            "expect" => config.expectations = tables(key, value)?.iter().map(expectation).collect(),
            _ => return Err(unknown_key(key, &KEYS)),
        }
    }
    Ok(config)
}

fn ignore(table: &Item) -> Read<Ignore> {
    let (mut rule, mut paths, mut reason) = (None, None, None);
    for (key, value) in table.get_ref().as_table().into_iter().flatten() {
        match &**key.get_ref() {
            "rule" => rule = Some((text(key, value)?, value.span())),
            "paths" => paths = Some(texts(key, value)?),
            "reason" => reason = Some(text(key, value)?),
            _ => return Err(unknown_key(key, &IGNORE_KEYS)),
        }
    }
    let (rule, span) = rule.ok_or_else(|| error(say!(config_ignore_without_rule), table))?;
    Ok(Ignore { rule, span, paths, reason })
}

fn expectation(table: &Item) -> Expectation {
    Expectation { value: json(table.get_ref()), span: table.span() }
}

fn json(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => Value::from(&**text),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok().into(),
        DeValue::Float(number) => number.as_str().parse::<f64>().ok().into(),
        DeValue::Boolean(switch) => Value::from(*switch),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| json(item.get_ref())).collect(),
        DeValue::Table(table) => {
            Value::Object(table.iter().map(|(key, it)| (key.get_ref().to_string(), json(it.get_ref()))).gather())
        }
    }
}

fn text(key: &Spanned<DeString>, value: &Item) -> Read<String> {
    value.get_ref().as_str().map(String::from).ok_or_else(|| error(say!(config_not_text, key = key.get_ref()), value))
}

fn texts(key: &Spanned<DeString>, value: &Item) -> Read<Vec<String>> {
    let wrong = |at| error(say!(config_not_texts, key = key.get_ref()), at);
    let items = value.get_ref().as_array().ok_or_else(|| wrong(value))?;
    items.iter().map(|item| item.get_ref().as_str().map(String::from).ok_or_else(|| wrong(item))).collect()
}

fn tables<'a, 'b>(key: &Spanned<DeString>, value: &'a Item<'b>) -> Read<&'a [Item<'b>]> {
    match value.get_ref().as_array() {
        Some(items) if items.iter().all(|item| item.get_ref().is_table()) => Ok(items),
        _ => Err(error(say!(config_not_tables, key = key.get_ref()), value)),
    }
}

fn unknown_key(key: &Spanned<DeString>, known: &[&'static str]) -> ConfigError {
    let message = match nearest(key.get_ref(), known.iter().copied()) {
        Some(meant) => say!(config_misspelt_key, meant),
        None => say!(config_unknown_key, known = commas(known.iter().copied().map(code))),
    };
    error(message, key)
}

fn error<T>(message: Message, at: &Spanned<T>) -> ConfigError {
    ConfigError { message, span: at.span() }
}

#[cfg(test)]
mod tests {
    use super::{Config, IGNORE_KEYS, Ignore, KEYS};

    #[test]
    fn the_schema_has_the_keys_that_are_read() {
        for (schema, keys) in
            [(schemars::schema_for!(Config), &KEYS[..]), (schemars::schema_for!(Ignore), &IGNORE_KEYS)]
        {
            let described = schema.as_value()["properties"].as_object().unwrap();
            assert!(
                described.len() == keys.len() && keys.iter().all(|key| described.contains_key(*key)),
                "{described:?}"
            );
        }
    }
}
