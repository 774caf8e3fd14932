//! Small texts that outlive a reload, and the alert for when the browser will not keep things.

use gloo::events::EventListener;
use whichagent_words::Message;

use crate::bridge;
pub(crate) use crate::bridge::{read_note, remove_note, write_note};
use crate::controls::Icon;
use crate::ui::*;

/// Why the browser kept nothing the last time that it was asked to, if so.
#[hook]
pub(crate) fn use_storage_trouble() -> Option<Message> {
    let update = use_force_update();
    use_effect_with((), move |()| {
        update.force_update();
        let listener = EventListener::new(&gloo::utils::window(), "storagetrouble", move |_| update.force_update());
        move || drop(listener)
    });
    bridge::storage_trouble()
}

#[derive(PartialEq, Properties)]
pub(crate) struct StorageAlertProps {
    /// A button that offers another way to keep the work.
    #[prop_or_default]
    pub(crate) children: Html,
}

/// A strip for under the header. It is empty while storage works.
#[component]
pub(crate) fn StorageAlert(props: &StorageAlertProps) -> Html {
    let trouble = use_storage_trouble();
    html! {
        <div role="alert">
            if let Some(cause) = trouble {
                <div class="strip is-warning">
                    { Icon::Warning }
                    <p>
                        <strong>{ t!(storage_not_saved, cause) }{ " " }</strong>
                        { t!(storage_advice) }
                    </p>
                    { props.children.clone() }
                </div>
            }
        </div>
    }
}
