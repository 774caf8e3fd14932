//! Turns one Fluent message into a template.

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::{Terms, marks};

/// What is wrong with the message. It follows the message's id.
type Written<T = ()> = Result<T, String>;

pub(crate) struct Template<'a> {
    pub(crate) text: String,
    /// In the order in which the text first names them.
    pub(crate) arguments: Vec<&'a str>,
    terms: &'a Terms<'a>,
}

impl<'a> Template<'a> {
    pub(crate) fn of(message: &'a Message<&'a str>, terms: &'a Terms<'a>) -> Written<Self> {
        let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
        let mut template = Self { text: String::new(), arguments: Vec::new(), terms };
        template.pattern(pattern.ok_or("has an attribute, and each text must be a message of its own")?)?;
        Ok(template)
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Written {
        let (mut run, mut backticks) = (String::new(), 0);
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    backticks += value.matches('`').count();
                    run += value;
                }
                PatternElement::Placeable { expression } => {
                    self.text += &unwrapped(&std::mem::take(&mut run));
                    self.expression(expression)?;
                }
            }
        }
        self.text += &unwrapped(&run);
        if backticks % 2 == 0 { Ok(()) } else { Err("has a backtick that is not closed".into()) }
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Written {
        match expression {
            Expression::Select { selector, variants } => self.select(selector, variants),
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.text += &unescape_unicode_to_string(value).replace('`', &marks::BACKTICK.to_string());
                Ok(())
            }
            Expression::Inline(InlineExpression::TermReference { id, attribute: None, arguments: None }) => {
                let missing = || format!("names `-{}`, and there is no such term", id.name);
                self.pattern(self.terms.get(id.name).ok_or_else(missing)?)
            }
            Expression::Inline(InlineExpression::FunctionReference { id, arguments })
                if id.name == "CAPITAL" && arguments.positional.len() == 1 =>
            {
                self.argument(marks::CAPITAL, &arguments.positional[0])
            }
            Expression::Inline(other) => self.argument(marks::ARGUMENT, other),
        }
    }

    fn select(&mut self, selector: &'a InlineExpression<&'a str>, variants: &'a [Variant<&'a str>]) -> Written {
        self.argument(marks::SELECT, selector)?;
        let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| variant.default);
        for variant in others.into_iter().chain(default) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            self.text += &format!("{}{key}{}", marks::KEY, marks::VARIANT);
            self.pattern(&variant.value)?;
        }
        self.text.push(marks::END);
        Ok(())
    }

    fn argument(&mut self, mark: char, expression: &'a InlineExpression<&'a str>) -> Written {
        let InlineExpression::VariableReference { id } = expression else {
            return Err("may have only an argument, `CAPITAL($argument)`, a term or a string in its braces".into());
        };
        let position = self.arguments.iter().position(|name| *name == id.name).unwrap_or_else(|| {
            self.arguments.push(id.name);
            self.arguments.len() - 1
        });
        self.text.extend([mark, char::from_digit(position as u32, 10).ok_or("has more than ten arguments")?]);
        Ok(())
    }
}

/// As in Markdown, a line break is a space, and a blank line parts paragraphs.
fn unwrapped(text: &str) -> String {
    let text = text.replace('\r', "");
    text.split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect::<Vec<_>>().join("\n\n")
}
