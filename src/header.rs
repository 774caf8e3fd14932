//! The bar at the top of a screen.

use whichagent_words::Message;

use crate::controls::{Icon, Menu, MenuItem, icon_button, prose};
use crate::examples::{EXAMPLES, Example};
use crate::releases::ReleasePicker;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(crate) struct HeaderProps {
    /// Menus and links, beside the name.
    #[prop_or_default]
    pub(crate) nav: Html,
    /// Buttons at the far end.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Header(props: &HeaderProps) -> Html {
    html! {
        <header class="header">
            { brand() }
            <nav aria-label={t!(header_site)}>{ props.nav.clone() }</nav>
            <ReleasePicker />
            <div class="header-actions">{ props.children.clone() }</div>
        </header>
    }
}

pub(crate) fn brand() -> Html {
    html! { <h1 class="brand">{ Icon::Logo }{ "whichagent" }</h1> }
}

pub(crate) fn examples_menu(onpick: fn(&Example)) -> Html {
    let item = |example: &'static Example| {
        MenuItem::new(example.label.text(), Callback::from(move |()| onpick(example))).detail(example.summary)
    };
    html! { <Menu label={t!(header_examples)} items={EXAMPLES.iter().map(item).collect::<Vec<_>>()} /> }
}

pub(crate) fn lessons_link() -> Html {
    html! { <a class="button is-quiet" href="#lessons">{ t!(header_lessons) }</a> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct StripProps {
    pub(crate) text: Message,
    pub(crate) warns: bool,
    /// Buttons that act on what it says.
    #[prop_or_default]
    pub(crate) children: Html,
}

/// A message for under the header, which stays until it is dismissed.
#[component]
pub(crate) fn Strip(props: &StripProps) -> Html {
    let is_dismissed = use_state(|| false);
    let (tone, icon) = if props.warns { ("is-warning", Icon::Warning) } else { ("is-hint", Icon::Hint) };
    let dismiss = is_dismissed.setter();
    html! {
        if !*is_dismissed {
            <div class={classes!("strip", tone)} role="alert">
                { icon }
                <p>{ prose(&props.text) }</p>
                { props.children.clone() }
                { icon_button(Icon::Close, t!(header_dismiss), Callback::from(move |_| dismiss.set(true))) }
            </div>
        }
    }
}
