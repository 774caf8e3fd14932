//! A YAML or JSON file as a tree whose values know their lines.
//!
//! Every scalar stays text until its key says what it is, so `language: no` is Norwegian and `1.10` keeps its zero.

use std::collections::BTreeSet;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};
use serde_json::Value as Json;
use whichagent_core::limits::DEPTH;
use whichagent_core::order::Gather;
use whichagent_words::Message;

use crate::limits::VALUES;
use crate::mistake::{Mistake, Read};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    /// For a value in a map, the line of its key.
    pub(crate) line: Option<usize>,
    pub(crate) value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    pub(crate) fn parse(file: &str, bytes: &[u8]) -> Read<Self> {
        let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or_else(|| Mistake::new(file, None, say!(document_not_utf_8)))?;
        let text = text.trim_start_matches('\u{feff}');
        let mut builder = Builder { file, events: Parser::new_from_str(text), values: 0, is_bad_yaml: false };
        match builder.document() {
            // Some JSON is not YAML to saphyr, such as the pair of escapes that Python writes for an emoji.
            Err(_) if builder.is_bad_yaml && text.trim_start().starts_with('{') => {
                let bad = |error: serde_json::Error| {
                    Mistake::new(file, Some(error.line()), say!(document_bad_json, error = error.to_string()))
                };
                builder.values = 0;
                builder.json(serde_json::from_str(text).map_err(bad)?, 0)
            }
            parsed => parsed,
        }
    }

    pub(crate) fn to_json(&self) -> Json {
        match &self.value {
            Value::Null => Json::Null,
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Map(entries) => Json::Object(entries.iter().map(|(key, it)| (key.clone(), it.to_json())).gather()),
        }
    }
}

struct Builder<'a> {
    file: &'a str,
    events: Parser<'a, StrInput<'a>>,
    values: usize,
    /// The parser has refused the text.
    is_bad_yaml: bool,
}

impl<'a> Builder<'a> {
    fn document(&mut self) -> Read<Node> {
        let mut root = None;
        loop {
            match self.next()? {
                (Event::StreamEnd, _) => return Ok(root.unwrap_or(Node { line: None, value: Value::Null })),
                (Event::DocumentStart(_), line) if root.is_some() => {
                    return Err(self.mistake(line, say!(document_second)));
                }
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                (event, line) => root = Some(self.node(event, line, 0)?),
            }
        }
    }

    fn next(&mut self) -> Read<(Event<'a>, Option<usize>)> {
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, Some(span.start.line()))),
            Some(Err(error)) if error.info().contains("recursion limit") => {
                Err(self.too_deep(Some(error.marker().line())))
            }
            Some(Err(error)) => {
                self.is_bad_yaml = true;
                Err(self.mistake(Some(error.marker().line()), say!(document_bad_yaml, error = error.info())))
            }
            None => Ok((Event::StreamEnd, None)),
        }
    }

    fn node(&mut self, event: Event<'a>, line: Option<usize>, depth: usize) -> Read<Node> {
        self.count(line)?;
        let value = match event {
            _ if depth > DEPTH => return Err(self.too_deep(line)),
            Event::Scalar(text, ScalarStyle::Plain, 0, None) if matches!(&*text, "" | "~" | "null") => Value::Null,
            Event::Scalar(text, _, 0, None) => Value::Text(text.into()),
            Event::SequenceStart(0, None) => Value::List(self.children(depth)?),
            Event::MappingStart(0, None) => {
                let children = self.children(depth)?;
                Value::Map(self.entries(children)?)
            }
            _ => return Err(self.mistake(line, say!(document_no_aliases))),
        };
        Ok(Node { line, value })
    }

    fn children(&mut self, depth: usize) -> Read<Vec<Node>> {
        let mut children = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(children),
                (event, line) => children.push(self.node(event, line, depth + 1)?),
            }
        }
    }

    fn entries(&self, children: Vec<Node>) -> Read<Vec<(String, Node)>> {
        let (mut children, mut seen, mut entries) = (children.into_iter(), BTreeSet::new(), Vec::new());
        while let (Some(Node { line, value: key }), Some(Node { value, .. })) = (children.next(), children.next()) {
            let Value::Text(key) = key else { return Err(self.mistake(line, say!(document_key_not_text))) };
            if !seen.insert(key.clone()) {
                return Err(self.mistake(line, say!(document_key_twice, key)));
            }
            entries.push((key, Node { line, value }));
        }
        Ok(entries)
    }

    fn json(&mut self, json: Json, depth: usize) -> Read<Node> {
        self.count(None)?;
        let value = match json {
            _ if depth > DEPTH => return Err(self.too_deep(None)),
            Json::Null => Value::Null,
            Json::String(text) => Value::Text(text),
            Json::Array(items) => {
                Value::List(items.into_iter().map(|item| self.json(item, depth + 1)).collect::<Read<_>>()?)
            }
            Json::Object(keys) => {
                Value::Map(keys.into_iter().map(|(key, it)| Ok((key, self.json(it, depth + 1)?))).collect::<Read<_>>()?)
            }
            other => Value::Text(other.to_string()),
        };
        Ok(Node { line: None, value })
    }

    fn count(&mut self, line: Option<usize>) -> Read<()> {
        self.values += 1;
        if self.values > VALUES {
            return Err(self.mistake(line, say!(document_too_many_values, limit = VALUES)));
        }
        Ok(())
    }

    fn too_deep(&self, line: Option<usize>) -> Mistake {
        self.mistake(line, say!(document_too_deep, limit = DEPTH))
    }

    fn mistake(&self, line: Option<usize>, problem: Message) -> Mistake {
        Mistake::new(self.file, line, problem)
    }
}
