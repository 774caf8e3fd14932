//! The text editor. The bytes stay in Rust; CodeMirror shows them and reports edits.

mod assistance;
mod host;
mod text;

use yew::prelude::*;

use self::host::Host;
use self::text::Obstacle;
use crate::controls::Icon;
use crate::playground::use_playground;
use crate::state::Document;

#[derive(PartialEq, Properties)]
pub(crate) struct CodeEditorProps {
    pub(crate) document: Document,
}

#[component]
pub(crate) fn CodeEditor(props: &CodeEditorProps) -> Html {
    let playground = use_playground();
    let obstacle = props.document.read(&playground.state.workspace).as_ref().and_then(Obstacle::of);
    let parent = use_node_ref();
    let host = use_mut_ref(|| None::<Host>);
    {
        let (parent, host, playground, document) = (parent.clone(), host.clone(), playground, props.document.clone());
        use_effect(move || {
            let Some(parent) = parent.cast() else { return };
            host.borrow_mut().get_or_insert_with(|| Host::new(&parent)).show(playground, document);
        });
    }
    let notice = obstacle.map(|obstacle| match obstacle {
        Obstacle::NotUtf8 => "This file is not UTF-8, so it is read-only here until it is converted.",
        Obstacle::LoneCarriageReturn => {
            "Lines of this file end in CR alone, so it is read-only here until it is converted."
        }
    });
    html! {
        <>
            if let Some(notice) = notice { <div class="callout is-neutral obstacle">{ Icon::Lock }<p>{ notice }</p></div> }
            <div class="code-editor" ref={parent} />
        </>
    }
}
