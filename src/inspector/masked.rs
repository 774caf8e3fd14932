//! The one way in which a workspace's own text gets into the Result pane and the Session form: without its secrets.

use std::rc::Rc;

use whichagent_core::secrets::{self, Redactor};
use whichagent_words::{Message, Words};

use crate::controls::{self, clipped};
use crate::playground::use_playground;
use crate::ui::*;

/// Knows the secrets of the nearest playground.
#[derive(Clone, PartialEq)]
pub(crate) struct Mask(Rc<Redactor>);

impl Mask {
    /// `text` with its likely secrets masked, if it has any.
    pub(crate) fn over(&self, text: &str) -> Option<String> {
        let masked = self.0.lines(text);
        (masked != secrets::escape(text)).then(|| masked.into_owned())
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct MaskedProps {
    pub(crate) children: Html,
}

/// Stands above every view that uses this module.
#[component]
pub(crate) fn Masked(props: &MaskedProps) -> Html {
    let context = Mask(Rc::new(use_playground().analysis.redactor().clone()));
    html! { <ContextProvider<Mask> {context}>{ props.children.clone() }</ContextProvider<Mask>> }
}

#[hook]
pub(crate) fn use_mask() -> Mask {
    use_context().expect("`Masked` is above the Result pane and the Session form")
}

/// A message, with its code as code.
pub(crate) fn prose(words: &(impl Words + ?Sized)) -> Html {
    prose_around(words.words(), Vec::new())
}

/// The same, with markup in place of each [`slot`](whichagent_words::slot).
pub(crate) fn prose_around(message: Message, slots: Vec<Html>) -> Html {
    shown(Form::Prose(message, slots))
}

/// A name or a value, on one line.
pub(crate) fn value(text: &str) -> Html {
    shown(Form::Line(clipped(text)))
}

/// Text that keeps its line breaks.
pub(crate) fn lines(text: &str) -> Html {
    shown(Form::Lines(text.to_owned()))
}

fn shown(form: Form) -> Html {
    html! { <Text {form} /> }
}

#[derive(PartialEq)]
enum Form {
    Prose(Message, Vec<Html>),
    Line(String),
    Lines(String),
}

#[derive(PartialEq, Properties)]
struct TextProps {
    form: Form,
}

#[component]
fn Text(TextProps { form }: &TextProps) -> Html {
    let Mask(redactor) = use_mask();
    match form {
        Form::Prose(message, slots) => {
            let mut message = message.clone();
            redactor.fit_to_show(&mut message);
            controls::prose_around(&message, slots)
        }
        Form::Line(text) => redactor.line(text).into(),
        Form::Lines(text) => redactor.lines(text).into(),
    }
}
