//! The language of the page, and its switch. `src/web/language.ts` chooses one and fetches its words.

use gloo::events::EventListener;
use whichagent_words::Language;

use crate::bridge;
use crate::controls::Icon;
use crate::controls::form::Select;
use crate::ui::*;

/// Words every message from now on in the language that the script has fetched.
pub(crate) fn adopt() {
    if let Ok([tag, pack]) = <[String; 2]>::try_from(bridge::shown_language()) {
        let language = Language::tagged(&tag).unwrap_or_default();
        language.supply(pack.leak());
        language.choose();
    }
}

/// For the top component. When the language changes, every view renders again and keeps its state.
#[hook]
pub(crate) fn use_language() {
    let update = use_force_update();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&gloo::utils::window(), "words", move |_| {
            adopt();
            update.force_update();
        });
        move || drop(listener)
    });
}

/// An icon, over which lies the browser's own list of the languages.
#[component]
pub(crate) fn LanguageSwitch() -> Html {
    let has_failed = use_state(|| false);
    let setter = has_failed.setter();
    let onvalue = Callback::from(move |tag: String| {
        let setter = setter.clone();
        wasm_bindgen_futures::spawn_local(async move { setter.set(!bridge::pick_language(&tag).await.is_truthy()) });
    });
    let option = |language: Language| html! { <option value={language.tag()} lang={language.tag()}>{ language.name() }</option> };
    html! {
        <div class="language-switch">
            if *has_failed { <p class="toned is-warning" role="alert">{ t!(language_not_fetched) }</p> }
            <div class="button is-quiet is-icon" title={t!(language_switch)}>
                { Icon::Globe }
                <Select class="" label={t!(language_switch)} current={Language::current().tag()} {onvalue}>
                    { for Language::OFFERED.map(option) }
                </Select>
            </div>
        </div>
    }
}
