//! Builds nodes from saphyr's events, within our limits on depth and aliases.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};
use whichagent_words::{Message, Words};

use super::line::{has_content, is_blank};
use super::rewrite::Rewritten;
use super::{leniency, scalar};
use crate::engine::node::{Entry, Node, SyntaxError, Value};
use crate::engine::release::{Behaviour, Release};
use crate::engine::text::{Span, span_of};
use crate::limits;
use crate::order::Map;

/// A text counts as one more node for each this many bytes, or aliases of a long one would be free.
const BYTES_A_NODE: usize = 256;

/// saphyr numbers anchors from 1.
const NO_ANCHOR: usize = 0;

/// Spans and offsets in the result are those of the file.
pub(super) fn parse(source: &Rewritten, release: Release) -> Result<Node, SyntaxError> {
    let error = match Builder::new(source, release).document() {
        Err(error) if !error.past_limit => error,
        settled => return settled,
    };
    let changes = leniency::changes(&source.text);
    if changes.is_empty() { Err(error) } else { Builder::new(&source.with(changes), release).document() }
}

struct Builder<'a> {
    source: &'a Rewritten<'a>,
    release: Release,
    events: Parser<'a, StrInput<'a>>,
    /// The byte offset of each character, as saphyr counts characters. Empty for ASCII.
    offsets: Vec<usize>,
    /// Each anchor's value, and how many nodes it has.
    anchors: Map<usize, (Value, usize)>,
    nodes: usize,
    nodes_from_aliases: usize,
    /// Where the last scalar, alias or bracket ended.
    read_to: usize,
    /// Where the last scalar ended, if it was text without quotes.
    open_text_end: Option<usize>,
    /// How many `[` and `{` are open.
    brackets: usize,
}

impl<'a> Builder<'a> {
    fn new(source: &'a Rewritten<'a>, release: Release) -> Self {
        let yaml = source.text.as_str();
        let offsets = if yaml.is_ascii() { Vec::new() } else { yaml.char_indices().map(|(at, _)| at).collect() };
        let (events, anchors) = (Parser::new_from_str(yaml), Map::new());
        Self {
            source,
            release,
            events,
            offsets,
            anchors,
            nodes: 0,
            nodes_from_aliases: 0,
            read_to: 0,
            open_text_end: None,
            brackets: 0,
        }
    }

    fn document(mut self) -> Result<Node, SyntaxError> {
        if let Some(at) = self.source.text.find('\0') {
            return Err(self.error(say!(yaml_nul), at));
        }
        let empty = Node { value: Value::Null, span: 0..0 };
        let mut root = starts_with_document_end(&self.source.text).then(|| empty.clone());
        loop {
            match self.next()? {
                (Event::StreamEnd, _) => {
                    self.check_gap(self.source.text.len())?;
                    return Ok(root.unwrap_or(empty));
                }
                (Event::DocumentStart(_), span) if root.is_some() => {
                    return Err(self.error(say!(yaml_second_document), span.start));
                }
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                (event, span) => root = Some(self.node(event, span, 0)?),
            }
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), SyntaxError> {
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, self.offset(span.start)..self.offset(span.end))),
            // saphyr's errors have no kind, only a text.
            Some(Err(error)) if error.info().contains("recursion limit") => {
                Err(self.too_deep(self.offset(*error.marker())))
            }
            Some(Err(error)) => Err(self.error(error.info().words(), self.offset(*error.marker()))),
            None => Err(self.error(say!(yaml_ends_too_soon), self.source.text.len())),
        }
    }

    fn offset(&self, marker: Marker) -> usize {
        let end = self.source.text.len();
        if self.offsets.is_empty() {
            marker.index().min(end)
        } else {
            *self.offsets.get(marker.index()).unwrap_or(&end)
        }
    }

    fn error(&self, message: Message, at: usize) -> SyntaxError {
        SyntaxError::new(message, self.source.offset_in_file(at))
    }

    fn too_deep(&self, at: usize) -> SyntaxError {
        SyntaxError::too_deep(self.source.offset_in_file(at))
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, SyntaxError> {
        let nodes_before = self.nodes;
        self.nodes += 1;
        let (value, anchor, span) = match event {
            Event::Scalar(.., Some(tag)) if tag.handle == "!" && !leniency::starts_a_tag(&tag.suffix) => {
                return Err(self.error(say!(yaml_unnamed_tag), span.start));
            }
            Event::Scalar(parsed, style, anchor, tag) => {
                let span = self.scalar_span(span, style, &parsed);
                self.pass_scalar(&span, style, &parsed)?;
                (scalar::value(&parsed, &self.source.text[span.clone()], style, tag.as_deref()), anchor, span)
            }
            Event::Alias(anchor) => (self.alias(anchor, span.start)?, NO_ANCHOR, span),
            Event::SequenceStart(anchor, _) => {
                let (items, span) = self.children(span, depth)?;
                (Value::List(items.into()), anchor, span)
            }
            Event::MappingStart(anchor, _) => {
                let (children, span) = self.children(span, depth)?;
                (Value::Map(entries(children).into()), anchor, span)
            }
            _ => return Err(self.error(say!(yaml_missing_value), span.start)),
        };
        if anchor != NO_ANCHOR {
            self.anchors.insert(anchor, (value.clone(), self.nodes - nodes_before));
        }
        self.read_to = self.read_to.max(span.end);
        Ok(Node { value, span: self.source.span_in_file(&span) })
    }

    fn pass_scalar(&mut self, span: &Span, style: ScalarStyle, parsed: &str) -> Result<(), SyntaxError> {
        self.check_gap(span.start)?;
        if !span.is_empty() {
            let is_quoted = matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted);
            self.open_text_end = (!is_quoted && !is_blank(parsed)).then_some(span.end);
        }
        self.nodes += parsed.len() / BYTES_A_NODE;
        Ok(())
    }

    /// A list's items, or a map's keys and values in turn.
    fn children(&mut self, opening: Span, depth: usize) -> Result<(Vec<Node>, Span), SyntaxError> {
        if depth >= limits::DEPTH {
            return Err(self.too_deep(opening.start));
        }
        let in_brackets = !opening.is_empty() && self.source.text[opening.start..].starts_with(['[', '{']);
        if in_brackets {
            self.check_gap(opening.start)?;
        } else {
            self.check_block_start(opening.start)?;
        }
        self.brackets += usize::from(in_brackets);
        let mut children = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, closing) => {
                    self.brackets -= usize::from(in_brackets);
                    let closes = in_brackets && self.source.text[closing.start..].starts_with([']', '}']);
                    let end = if closes { closing.start + 1 } else { self.read_to.max(opening.start) };
                    if closes && self.brackets == 0 {
                        self.check_line_below(opening.start..end)?;
                    }
                    return Ok((children, opening.start.min(end)..end));
                }
                (event, span) => children.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    /// Unlike saphyr, Claude Code's parser takes a line that starts with a tab only if it is blank or
    /// a comment, and stands between brackets or right below unquoted text.
    fn check_gap(&self, end: usize) -> Result<(), SyntaxError> {
        if self.read_to == 0 {
            return Ok(());
        }
        let gap = self.source.text.get(self.read_to..end);
        let Some((above, line)) = gap.and_then(|gap| gap.rsplit_once("\n\t")) else { return Ok(()) };
        let is_below_text = self.open_text_end == Some(self.read_to) && is_blank(above);
        let is_taken = if self.brackets > 0 { line.contains('\n') } else { is_below_text };
        if is_taken { Ok(()) } else { Err(self.error(say!(yaml_tab), self.read_to + above.len() + 1)) }
    }

    /// Nor does it let a list or a map start after a tab, or after a `:` that has no key.
    fn check_block_start(&self, at: usize) -> Result<(), SyntaxError> {
        let before = self.source.text[..at].trim_end_matches('-');
        let rest = before.trim_end_matches([' ', '\t']);
        let key_line = rest.strip_suffix("\n:").map(|above| above.rsplit('\n').next().unwrap_or_default());
        if rest.ends_with('\n') && before[rest.len()..].contains('\t') {
            Err(self.error(say!(yaml_tab), at))
        } else if key_line.is_some_and(|line| !line.starts_with('?')) {
            Err(self.error(say!(yaml_no_key), at))
        } else {
            Ok(())
        }
    }

    /// Older releases take no line such as `: text` right below a key whose value is in these brackets.
    fn check_line_below(&self, brackets: Span) -> Result<(), SyntaxError> {
        if self.release.has(Behaviour::ReadsKeylessLineAfterBrackets) {
            return Ok(());
        }
        let yaml = self.source.text.as_str();
        let key = yaml[..brackets.start].rsplit('\n').next().unwrap_or_default();
        let indentation = &key[..key.len() - key.trim_start().len()];
        let below = yaml[brackets.end..].lines().skip(1).find(|line| has_content(line)).unwrap_or_default();
        match below.strip_prefix(indentation) {
            Some(line) if key.trim_end().ends_with(':') && line.split([' ', '\t']).next() == Some(":") => {
                Err(self.error(say!(yaml_no_key), span_of(yaml, line).start))
            }
            _ => Ok(()),
        }
    }

    fn alias(&mut self, anchor: usize, at: usize) -> Result<Value, SyntaxError> {
        let (value, nodes) =
            self.anchors.get(&anchor).cloned().ok_or_else(|| self.error(say!(yaml_alias_of_itself), at))?;
        self.nodes += nodes;
        self.nodes_from_aliases += nodes;
        if self.nodes_from_aliases > limits::ALIAS_NODES {
            let at = self.source.offset_in_file(at);
            return Err(SyntaxError::past_limit(say!(yaml_too_many_alias_nodes, limit = limits::ALIAS_NODES), at));
        }
        Ok(value)
    }

    /// saphyr's spans run on past closing quotes, leave out a block's `|`, and put a blank value at the next token.
    fn scalar_span(&self, span: Span, style: ScalarStyle, parsed: &str) -> Span {
        let yaml = self.source.text.as_str();
        let written = &yaml[span.start..span.end.max(span.start)];
        match style {
            ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted => {
                span.start..span.start + scalar::quoted_length(&yaml[span.start..])
            }
            ScalarStyle::Literal | ScalarStyle::Folded => {
                let rest = &yaml[self.read_to..];
                let start = self.read_to + rest.find(['|', '>']).unwrap_or(0);
                span_of(yaml, yaml[start..span.end.max(start)].trim_end())
            }
            ScalarStyle::Plain if parsed.is_empty() || (parsed == "~" && written != "~") => {
                let at = self.read_to + usize::from(yaml[self.read_to..].starts_with(':'));
                at..at
            }
            ScalarStyle::Plain => span_of(yaml, written),
        }
    }
}

/// saphyr passes over a first `...`, where Claude Code's parser ends an empty document.
fn starts_with_document_end(yaml: &str) -> bool {
    let first_line = yaml.lines().find(|line| has_content(line));
    first_line.is_some_and(|line| line.trim_end() == "...")
}

/// Pairs keys with values. What `<<` merges in comes first, so that written keys override it.
fn entries(children: Vec<Node>) -> Vec<Entry> {
    let (mut merged, mut written) = (Vec::new(), Vec::new());
    let mut children = children.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        let sources = value.as_list().unwrap_or(std::slice::from_ref(&value));
        match key.value {
            Value::Text(name) if &*name == "<<" && sources.iter().all(|source| source.as_map().is_some()) => {
                merged.extend(sources.iter().rev().flat_map(Node::entries).cloned());
            }
            Value::Text(name) => written.push(Entry { key: name, key_span: key.span, value }),
            _ => written.push(Entry { key: key.stringified().into(), key_span: key.span, value }),
        }
    }
    merged.append(&mut written);
    merged
}
