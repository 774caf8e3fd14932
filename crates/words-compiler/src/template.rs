//! Turns one Fluent message into a template.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression, Message, NamedArgument, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::fluent::Terms;
use crate::marks;

/// What is wrong with the message. It follows the message's id.
type Written<T = ()> = Result<T, String>;
type Inline<'a> = InlineExpression<&'a str>;

/// The term whose words are the grammatical forms that a language uses.
const FORMS: &str = "forms";
/// Terms that are nested deeper than this name each other.
const DEEPEST_TERM: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct Template {
    /// The plain form, and then each other one.
    pub(crate) text: String,
    /// In the order in which the English first names them.
    pub(crate) arguments: Vec<String>,
    /// The argument of each place that shows one.
    pub(crate) shown: Vec<String>,
    pub(crate) selects: Vec<Select>,
}

/// A choice between variants that is made when the message is worded.
#[derive(Debug)]
pub(crate) struct Select {
    pub(crate) argument: String,
    /// The last is the default.
    pub(crate) keys: Vec<String>,
    /// The keys of the variants that show the argument.
    pub(crate) showing: BTreeSet<String>,
}

impl Template {
    /// A translation is given the English `arguments`, so that each has the same position in both.
    pub(crate) fn of(message: &Message<&str>, terms: &Terms, arguments: &[String]) -> Written<Self> {
        let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
        let pattern = pattern.ok_or("has an attribute, and each text must be a message of its own")?;
        let template = Self { arguments: arguments.to_vec(), ..Self::default() };
        let mut writer = Writer { template, terms, form: "", other_forms: BTreeSet::new(), open_terms: Vec::new() };
        writer.pattern(pattern)?;
        for form in writer.other_forms.clone() {
            writer.template.text += &format!("{}{form}{}", marks::NEXT_FORM, marks::VARIANT);
            writer.form = form;
            writer.pattern(pattern)?;
        }
        Ok(writer.template)
    }
}

struct Writer<'a> {
    template: Template,
    terms: &'a Terms<'a>,
    /// The grammatical form that is being written. It is empty for the plain one.
    form: &'a str,
    other_forms: BTreeSet<&'a str>,
    /// The arguments of each term that is being written out, the innermost last.
    open_terms: Vec<&'a [NamedArgument<&'a str>]>,
}

impl<'a> Writer<'a> {
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Written {
        let (mut run, mut backticks) = (String::new(), 0);
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    backticks += value.matches('`').count();
                    run += value;
                }
                PatternElement::Placeable { expression } => {
                    self.template.text += &unwrapped(without_marks(&std::mem::take(&mut run))?);
                    self.expression(expression)?;
                }
            }
        }
        self.template.text += &unwrapped(without_marks(&run)?);
        if backticks % 2 == 0 { Ok(()) } else { Err("has a backtick that is not closed".into()) }
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Written {
        match expression {
            Expression::Select { selector, variants } => self.select(selector, variants),
            Expression::Inline(Inline::StringLiteral { value }) => {
                let text = unescape_unicode_to_string(value);
                self.template.text += &without_marks(&text)?.replace('`', &marks::BACKTICK.to_string());
                Ok(())
            }
            Expression::Inline(Inline::TermReference { id, attribute: None, arguments }) => {
                self.term(id.name, arguments.as_ref())
            }
            Expression::Inline(inline) => match call_of("CAPITAL", inline) {
                Some([argument]) => self.show(marks::CAPITAL, argument),
                _ => self.show(marks::ARGUMENT, inline),
            },
        }
    }

    fn term(&mut self, id: &str, arguments: Option<&'a CallArguments<&'a str>>) -> Written {
        let pattern = self.terms.get(id).ok_or_else(|| format!("names `-{id}`, and there is no such term"))?;
        if self.open_terms.len() == DEEPEST_TERM {
            return Err(format!("names `-{id}`, which names itself"));
        }
        self.open_terms.push(arguments.map_or(&[], |it| &it.named));
        self.pattern(pattern)?;
        self.open_terms.pop();
        Ok(())
    }

    fn select(&mut self, selector: &'a Inline<'a>, variants: &'a [Variant<&'a str>]) -> Written {
        let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| variant.default);
        let variants: Vec<_> = others.into_iter().chain(default).collect();
        match (selector, self.open_terms.last()) {
            _ if matches!(call_of("FORM", selector), Some([])) => self.select_form(&variants),
            (Inline::VariableReference { id }, Some(given)) => {
                let given = given.iter().find(|it| it.name.name == id.name).map(|it| literal(&it.value)).transpose()?;
                let chosen = variants.iter().find(|it| given.map_or(it.default, |given| key(it) == given));
                let unknown = || format!("asks a term for `{}`, and it has no such variant", given.unwrap_or_default());
                self.pattern(&chosen.ok_or_else(unknown)?.value)
            }
            _ => self.select_when_worded(selector, &variants),
        }
    }

    /// Each form is a whole template, so this writes only the variant of the present one.
    fn select_form(&mut self, variants: &[&'a Variant<&'a str>]) -> Written {
        for variant in variants.iter().filter(|variant| !variant.default) {
            self.other_forms.insert(self.declared(key(variant))?);
        }
        let chosen = variants.iter().find(|variant| key(variant) == self.form || variant.default);
        chosen.map_or(Ok(()), |variant| self.pattern(&variant.value))
    }

    fn select_when_worded(&mut self, selector: &'a Inline<'a>, variants: &[&'a Variant<&'a str>]) -> Written {
        let argument = self.argument(marks::SELECT, selector)?;
        let mut showing = BTreeSet::new();
        for variant in variants {
            self.template.text += &format!("{}{}{}", marks::KEY, key(variant), marks::VARIANT);
            let earlier = self.template.shown.len();
            self.pattern(&variant.value)?;
            showing.extend(self.template.shown[earlier..].contains(&argument).then(|| key(variant).to_owned()));
        }
        self.template.text.push(marks::END);
        let keys = variants.iter().map(|variant| key(variant).to_owned()).collect();
        self.template.selects.push(Select { argument, keys, showing });
        Ok(())
    }

    fn show(&mut self, mark: char, expression: &'a Inline<'a>) -> Written {
        let (argument, form) = match call_of("FORM", expression) {
            Some([argument]) => (argument, Some("")),
            Some([argument, form]) => (argument, Some(self.declared(literal(form)?)?)),
            _ => (expression, None),
        };
        self.template.text.extend(form.map(|form| format!("{}{form}{}", marks::FORM, marks::VARIANT)));
        let argument = self.argument(mark, argument)?;
        self.template.shown.push(argument);
        Ok(())
    }

    /// Writes the mark and the argument's position, and gives its name.
    fn argument(&mut self, mark: char, expression: &Inline) -> Written<String> {
        let Inline::VariableReference { id } = expression else {
            return Err("may have only an argument, `CAPITAL($argument)`, `FORM($argument, \"form\")`, a term or a \
                string in its braces"
                .into());
        };
        if !self.open_terms.is_empty() {
            return Err(format!("names a term that shows `${}`, and a term can only select by its arguments", id.name));
        }
        let arguments = &mut self.template.arguments;
        let position = arguments.iter().position(|name| name == id.name).unwrap_or_else(|| {
            arguments.push(id.name.into());
            arguments.len() - 1
        });
        self.template.text.extend([mark, char::from_digit(position as u32, 10).ok_or("has more than ten arguments")?]);
        Ok(id.name.into())
    }

    /// A form that is not declared is most likely a slip, and would give the plain form without a word.
    fn declared(&self, form: &'a str) -> Written<&'a str> {
        let has_it = |element: &PatternElement<&str>| matches!(element, PatternElement::TextElement { value } if value.split_whitespace().any(|it| it == form));
        if self.terms.get(FORMS).is_some_and(|forms| forms.elements.iter().any(has_it)) {
            Ok(form)
        } else {
            Err(format!("names the form `{form}`, which the term `-{FORMS}` does not list"))
        }
    }
}

/// The arguments, if this is a call of `function`.
fn call_of<'a>(function: &str, expression: &'a Inline<'a>) -> Option<&'a [Inline<'a>]> {
    match expression {
        Inline::FunctionReference { id, arguments } if id.name == function && arguments.named.is_empty() => {
            Some(&arguments.positional)
        }
        _ => None,
    }
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
    key
}

fn literal<'a>(expression: &Inline<'a>) -> Written<&'a str> {
    match expression {
        Inline::StringLiteral { value } | Inline::NumberLiteral { value } => Ok(value),
        _ => Err("must give a form, or a term's argument, as a string in quotes".into()),
    }
}

/// A control character could be taken for one of the [`marks`].
pub(crate) fn without_marks(text: &str) -> Written<&str> {
    let is_mark = |it: char| it.is_control() && !matches!(it, '\n' | '\t');
    if text.contains(is_mark) { Err("has a control character".into()) } else { Ok(text) }
}

/// As in Markdown, a line break is a space, and a blank line parts paragraphs. Chinese has no space between its
/// characters, nor beside its punctuation.
fn unwrapped(text: &str) -> String {
    let is_han = |it| matches!(it, '\u{3400}'..='\u{9fff}');
    let is_punctuation = |it| matches!(it, '\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ff65}');
    let is_wide = |it| is_han(it) || "“”‘’—…".contains(it);
    let joined = |before: String, line: &str| {
        let sides = [before.chars().next_back(), line.chars().next()].map(Option::unwrap_or_default);
        let is_tight =
            sides.into_iter().any(is_punctuation) || sides.into_iter().any(is_han) && sides.into_iter().all(is_wide);
        before + if is_tight { "" } else { " " } + line
    };
    let paragraph = |text: &str| {
        let mut lines = text.split('\n');
        let first = lines.next().unwrap_or_default().to_owned();
        lines.fold(first, joined)
    };
    text.split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n\n")
}
