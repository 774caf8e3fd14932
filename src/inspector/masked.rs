//! The one way in which a workspace's own text gets into the Result pane and the Session form: without its secrets.

use std::rc::Rc;

use whichagent_core::secrets::{self, Redactor};
use yew::prelude::*;

use crate::controls::{self, clipped};
use crate::playground::use_playground;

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
    let context = Mask(Rc::new(Redactor::of(&use_playground().state.workspace)));
    html! { <ContextProvider<Mask> {context}>{ props.children.clone() }</ContextProvider<Mask>> }
}

#[hook]
pub(crate) fn use_mask() -> Mask {
    use_context().expect("`Masked` is above the Result pane and the Session form")
}

/// A sentence, with code between backticks.
pub(crate) fn prose(text: &str) -> Html {
    html! { <Text text={text.to_owned()} form={Form::Prose} /> }
}

/// A name or a value, on one line.
pub(crate) fn value(text: &str) -> Html {
    html! { <Text text={clipped(text)} form={Form::Line} /> }
}

/// Text that keeps its line breaks.
pub(crate) fn lines(text: &str) -> Html {
    html! { <Text text={text.to_owned()} form={Form::Lines} /> }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Prose,
    Line,
    Lines,
}

#[derive(PartialEq, Properties)]
struct TextProps {
    text: AttrValue,
    form: Form,
}

#[component]
fn Text(TextProps { text, form }: &TextProps) -> Html {
    let Mask(redactor) = use_mask();
    match form {
        Form::Prose => controls::prose(&redactor.line(text)),
        Form::Line => redactor.line(text).into(),
        Form::Lines => redactor.lines(text).into(),
    }
}
