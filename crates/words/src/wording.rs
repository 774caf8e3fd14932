//! Words a message: fills its template in.

use std::fmt;

use crate::message::{Form, Literal, Message};
use crate::{marks, phrase};

/// A part of a worded message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Running text.
    Plain(String),
    /// Text to show as code.
    Code(String),
    /// The place of this [`slot`](crate::slot).
    Slot(usize),
}

impl Message {
    /// Its words. No character of an argument counts as markup.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut wording = Wording::default();
        wording.message(self);
        wording.pieces
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for piece in self.pieces() {
            match piece {
                Piece::Plain(plain) => text += &plain,
                Piece::Code(code) => text.extend(["`", &code, "`"]),
                Piece::Slot(_) => {}
            }
        }
        f.pad(&text)
    }
}

#[derive(Default)]
struct Wording {
    pieces: Vec<Piece>,
    /// How many stretches of code are open. Code within code is one piece.
    open_code: usize,
    wants_capital: bool,
}

impl Wording {
    fn message(&mut self, message: &Message) {
        match message.form() {
            Form::Nothing | Form::Choice(_) => {}
            Form::Entry(phrase, arguments) => self.template(phrase.text(), arguments),
            Form::List(separator, items) => {
                for (index, item) in items.iter().enumerate() {
                    self.template(if index > 0 { separator.text() } else { "" }, &[]);
                    self.message(item);
                }
            }
            Form::Sentence(clause) => {
                self.with_capital(clause);
                if !matches!(self.pieces.last(), Some(Piece::Plain(text)) if text.ends_with(['.', '?', '!'])) {
                    self.write(phrase!(full_stop).text());
                }
            }
            Form::Literal(Literal::Text, text) => self.write(text),
            Form::Literal(Literal::Code | Literal::Path, text) => {
                self.start_code();
                self.write(text);
                self.open_code -= 1;
            }
            Form::Count(count) => self.write(&count.to_string()),
            Form::Slot(number) => self.pieces.push(Piece::Slot(*number)),
        }
    }

    fn template(&mut self, template: &str, arguments: &[Message]) {
        let (mut rest, mut is_code) = (template, false);
        while let Some(at) = rest.find(|it| it == '`' || it <= marks::BACKTICK) {
            self.write(&rest[..at]);
            let mark = char::from(rest.as_bytes()[at]);
            rest = &rest[at + 1..];
            match mark {
                '`' if is_code => (self.open_code, is_code) = (self.open_code - 1, false),
                '`' => {
                    self.start_code();
                    is_code = true;
                }
                marks::BACKTICK => self.write("`"),
                _ => {
                    rest =
                        self.argument(mark, &arguments[usize::from(rest.as_bytes()[0] - b'0')], &rest[1..], arguments)
                }
            }
        }
        self.write(rest);
    }

    /// Gives what is left of the template.
    fn argument<'t>(&mut self, mark: char, argument: &Message, rest: &'t str, arguments: &[Message]) -> &'t str {
        match mark {
            marks::ARGUMENT => self.message(argument),
            marks::CAPITAL => self.with_capital(argument),
            _ => {
                let (variants, after) = variants(rest);
                let chosen = variants.iter().find(|(key, _)| is_chosen(key, argument));
                let (key, template) = chosen.or(variants.last()).unwrap_or(&("", ""));
                debug_assert!(chosen.is_some() || *key == "other", "no variant is chosen among {variants:?}");
                self.template(template, arguments);
                return after;
            }
        }
        rest
    }

    fn with_capital(&mut self, message: &Message) {
        self.wants_capital = true;
        self.message(message);
        self.wants_capital = false;
    }

    fn start_code(&mut self) {
        if self.open_code == 0 {
            self.pieces.push(Piece::Code(String::new()));
        }
        self.open_code += 1;
    }

    fn write(&mut self, text: &str) {
        let mut characters = text.chars();
        let Some(first) = characters.next() else { return };
        // Our own name never gets a capital.
        let is_capital = std::mem::take(&mut self.wants_capital) && !text.starts_with("whichagent");
        if self.open_code == 0 && !matches!(self.pieces.last(), Some(Piece::Plain(_))) {
            self.pieces.push(Piece::Plain(String::new()));
        }
        match self.pieces.last_mut() {
            Some(Piece::Plain(piece)) if is_capital => piece.extend(first.to_uppercase().chain(characters)),
            Some(Piece::Plain(piece) | Piece::Code(piece)) => piece.push_str(text),
            Some(Piece::Slot(_)) | None => {}
        }
    }
}

/// Each key and template of the variants that `text` starts with, and what follows them.
fn variants(text: &str) -> (Vec<(&str, &str)>, &str) {
    let (mut variants, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, mark) in text.char_indices() {
        match mark {
            marks::SELECT => depth += 1,
            marks::END if depth > 0 => depth -= 1,
            marks::KEY | marks::END if depth == 0 => {
                variants.extend(text[start..at].split_once(marks::VARIANT));
                start = at + 1;
                if mark == marks::END {
                    break;
                }
            }
            _ => {}
        }
    }
    (variants, &text[start..])
}

/// A count chooses its own number, or its plural form in English.
fn is_chosen(key: &str, selector: &Message) -> bool {
    match *selector.form() {
        Form::Count(count) => key == count.to_string() || key == "one" && count == 1,
        Form::Choice(choice) => key == choice,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::Piece::{Code, Plain, Slot};
    use crate::{Catalogue, Literal, Message, Phrase, Words, and, choice, code, or, path, slot};

    /// In the template, `$` and `^` stand before an argument, and `?0|key:…|key:…;` selects.
    fn said(template: &str, arguments: &[&dyn Words]) -> Message {
        let mark = |it| "$^?|:;".find(it).map_or(it, |position| char::from(position as u8 + 1));
        let catalogue = Catalogue::new(template.chars().map(mark).collect::<String>().leak());
        Phrase::new(Box::leak(catalogue.into()), 0).with(arguments)
    }

    #[test]
    fn no_character_of_an_argument_is_markup() {
        let message = said("`$0` and $0, at $1 or `$1`$2", &[&"a`b\u{1}9", &path("p/a.md"), &slot(0)]);
        let [text, file] = ["a`b\u{1}9", "p/a.md"].map(|it| Code(it.into()));
        let plain = |text: &str| Plain(text.into());
        assert_eq!(message.pieces(), [text, plain(" and a`b\u{1}9, at "), file.clone(), plain(" or "), file, Slot(0)]);
    }

    #[test]
    fn counts_and_choices_select_also_within_a_variant() {
        let template = "?0|0:none|one:one ?1|true:new|false:old; file|other:$0 files;.";
        let worded = |count: usize, is_new: bool| said(template, &[&count, &is_new]).to_string();
        assert_eq!([worded(0, true), worded(1, true), worded(1, false)], ["none.", "one new file.", "one old file."]);
        assert_eq!(worded(2, true), "2 files.");
        assert_eq!(said("?0|a:A|b:B;", &[&choice("b")]).to_string(), "B");
    }

    #[test]
    fn a_capital_goes_neither_to_code_nor_to_our_name() {
        let sentences = ["éclair".words(), code("a"), "whichagent runs?".words()].map(|it| it.sentence().to_string());
        assert_eq!(sentences, ["Éclair.", "`a`.", "whichagent runs?"]);
        assert_eq!(said("^0$1 too", &[&"", &"it"]).to_string(), "it too");
    }

    #[test]
    fn lists_join_and_their_literals_can_be_changed() {
        assert_eq!(
            [and(["a"]), and(["a", "b", "c"]), or(["a", "b"])].map(|it| it.to_string()),
            ["a", "a, b and c", "a or b"]
        );
        let real = |kind, text: &mut String| text.insert_str(0, if kind == Literal::Path { "/" } else { "" });
        assert_eq!(and([path("a"), code("a")]).sentence().map_literals(&real).to_string(), "`/a` and `a`.");
    }
}
