//! Words a message: fills its template in.

use std::fmt;

use crate::message::{Form, Literal, Message};
use crate::{Language, Phrase, marks, phrase};

/// The least number whose digits are set in groups, where the language does that.
const GROUPED_FROM: u64 = 10_000;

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
        wording.message(self, "");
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

/// What a template is filled in with.
#[derive(Clone, Copy)]
struct Filling<'a> {
    arguments: &'a [Message],
    /// The grammatical form that is asked of the message, such as a case. It is empty for the plain one.
    form: &'a str,
    /// The template's own, which is English if it has no translation.
    language: Language,
}

impl Wording {
    fn message(&mut self, message: &Message, form: &str) {
        match message.form() {
            Form::Nothing | Form::Choice(_) => {}
            Form::Entry(phrase, arguments) => self.entry(*phrase, arguments, form),
            Form::List(separator, items) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        self.entry(*separator, &[], "");
                    }
                    self.message(item, form);
                }
            }
            Form::Sentence(clause) => self.sentence(clause),
            Form::Literal(Literal::Text, text) => self.write(text),
            Form::Literal(Literal::Code | Literal::Path, text) => {
                self.start_code();
                self.write(text);
                self.open_code -= 1;
            }
            Form::Count(count) => self.number(*count),
            Form::Slot(number) => self.pieces.push(Piece::Slot(*number)),
        }
    }

    fn entry(&mut self, phrase: Phrase, arguments: &[Message], form: &str) {
        let (template, language) = phrase.template(form);
        self.template(template, Filling { arguments, form, language });
    }

    fn sentence(&mut self, clause: &Message) {
        const ENDS: [char; 6] = ['.', '?', '!', '。', '？', '！'];
        let language = match clause.form() {
            Form::Entry(phrase, _) => phrase.template("").1,
            _ => Language::current(),
        };
        // A Latin word at the start of a Chinese sentence keeps its spelling.
        self.wants_capital |= language != Language::Chinese;
        self.message(clause, "");
        self.wants_capital = false;
        if !matches!(self.pieces.last(), Some(Piece::Plain(text)) if text.ends_with(ENDS)) {
            self.write(language.during(|| phrase!(full_stop).text()));
        }
    }

    fn number(&mut self, number: i64) {
        let mut digits = number.to_string();
        if self.open_code == 0 && number.unsigned_abs() >= GROUPED_FROM {
            let mut end = digits.len();
            while end > 3 + usize::from(number < 0) {
                end -= 3;
                digits.insert_str(end, phrase!(between_thousands).text());
            }
        }
        self.write(&digits);
    }

    fn template(&mut self, template: &str, filling: Filling) {
        let (mut rest, mut is_code, mut asked_form) = (template, false, "");
        while let Some(at) = rest.find(|it| it == '`' || it <= marks::FORM) {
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
                marks::FORM => {
                    (asked_form, rest) = rest.split_once(marks::VARIANT).unwrap_or_default();
                    if asked_form.is_empty() {
                        asked_form = filling.form;
                    }
                }
                _ => rest = self.argument(mark, rest, std::mem::take(&mut asked_form), filling),
            }
        }
        self.write(rest);
    }

    /// `template` starts with the argument's position. Gives what is left of it.
    fn argument<'t>(&mut self, mark: char, template: &'t str, form: &str, filling: Filling) -> &'t str {
        let (argument, rest) = (&filling.arguments[usize::from(template.as_bytes()[0] - b'0')], &template[1..]);
        match mark {
            marks::ARGUMENT => self.message(argument, form),
            marks::CAPITAL => {
                self.wants_capital = true;
                self.message(argument, form);
                self.wants_capital = false;
            }
            _ => {
                let (variants, after) = variants(rest);
                let chosen = variants.iter().find(|(key, _)| is_chosen(key, argument, filling.language));
                let (key, template) = chosen.or(variants.last()).unwrap_or(&("", ""));
                debug_assert!(chosen.is_some() || *key == "other", "no variant is chosen among {variants:?}");
                self.template(template, filling);
                return after;
            }
        }
        rest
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

/// A count chooses its own number, or its plural category.
fn is_chosen(key: &str, selector: &Message, language: Language) -> bool {
    match *selector.form() {
        Form::Count(count) => key == count.to_string() || key == language.plural(count.unsigned_abs()),
        Form::Choice(choice) => key == choice,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::Piece::{Code, Plain, Slot};
    use crate::{Catalogue, Language, Literal, Message, Phrase, Words, and, choice, code, commas, or, path, slot};

    /// In the template, `$` and `^` stand before an argument, and `?0|key:…|key:…;` selects.
    fn said(template: &str, arguments: &[&dyn Words]) -> Message {
        let mark = |it| "$^?|:;".find(it).map_or(it, |position| char::from(position as u8 + 1));
        let catalogue = Catalogue::new("", template.chars().map(mark).collect::<String>().leak());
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
    fn a_pack_counts_only_for_its_own_key_and_what_it_lacks_is_english() {
        const FILES: &str = "\u{3}0\u{4}one\u{5}one file\u{4}other\u{5}files\u{6}";
        static OWN: Catalogue =
            Catalogue::new("k1", "agent\0without \u{1}0\0\u{3}0\u{4}one\u{5}one file\u{4}other\u{5}files\u{6}");
        static OTHER: Catalogue = Catalogue::new("k", FILES);
        Language::Russian.supply("\u{11}k1\0агент\u{10}genitive\u{5}агента\0без \u{8}genitive\u{5}\u{1}0\0\u{12}");
        let [agent, without, files] = [0, 1, 2].map(|index| Phrase::new(&OWN, index));
        let messages = [
            agent.message(),
            without.with(&[&commas([agent, agent])]),
            files.with(&[&21]),
            Phrase::new(&OTHER, 0).with(&[&1]),
        ];
        let worded = || messages.each_ref().map(Message::to_string);
        assert_eq!(Language::Russian.during(worded), ["агент", "без агента, агента", "files", "one file"]);
        assert_eq!(worded()[1], "without agent, agent");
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
