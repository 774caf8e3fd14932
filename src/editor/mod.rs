//! The text editor. The bytes stay in Rust; CodeMirror shows them and reports edits.

mod assistance;
mod encoding;
mod host;
mod text;

use self::encoding::NotUtf8;
use self::host::Host;
use crate::playground::use_playground;
use crate::state::Document;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(crate) struct CodeEditorProps {
    pub(crate) document: Document,
}

#[component]
pub(crate) fn CodeEditor(props: &CodeEditorProps) -> Html {
    let playground = use_playground();
    let undecoded = props.document.read(&playground.state.workspace).filter(|contents| contents.as_str().is_none());
    let parent = use_node_ref();
    let host = use_mut_ref(|| None::<Host>);
    {
        let (parent, host, playground, document) = (parent.clone(), host.clone(), playground, props.document.clone());
        use_effect(move || {
            let Some(parent) = parent.cast() else { return };
            host.borrow_mut().get_or_insert_with(|| Host::new(&parent)).show(playground, document);
        });
    }
    html! {
        <>
            if let Some(contents) = undecoded { <NotUtf8 path={props.document.name().to_owned()} {contents} /> }
            <div class="code-editor" ref={parent} />
        </>
    }
}
