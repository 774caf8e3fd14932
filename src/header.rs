//! The bar at the top of a screen.

use whichagent_words::Message;

use crate::controls::{Icon, Menu, MenuItem, icon_button, prose};
use crate::examples::{EXAMPLES, Example};
use crate::playground::Playground;
use crate::releases::{CompareDialog, ReleasePicker};
use crate::site;
use crate::state::Action;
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

/// On a narrow screen, the links and the release fold behind one button.
#[component]
pub(crate) fn Header(props: &HeaderProps) -> Html {
    let is_unfolded = use_state(|| false);
    let (fold, next) = (is_unfolded.setter(), !*is_unfolded);
    html! {
        <header class="header">
            { brand() }
            <button type="button" class="button is-quiet header-fold" aria-expanded={is_unfolded.to_string()} onclick={move |_| fold.set(next)}>
                { t!(header_menu) }{ Icon::ChevronDown }
            </button>
            <div class="header-site">
                <nav aria-label={t!(header_site)}>{ props.nav.clone() }<HelpMenu /></nav>
                <ReleasePicker />
                <crate::language::LanguageSwitch />
            </div>
            <div class="header-actions">{ props.children.clone() }</div>
        </header>
    }
}

#[component]
fn HelpMenu() -> Html {
    let (playground, is_comparing) = (use_context::<Playground>(), use_state(|| false));
    let (compare, close) = (is_comparing.setter(), is_comparing.setter());
    let mut items = Vec::new();
    if let Some(manual) = site::manual() {
        items.push(MenuItem::link(t!(header_manual), manual.clone()));
        items.push(
            MenuItem::link(t!(header_install), format!("{manual}install.html")).detail(say!(header_install_detail)),
        );
    }
    items.extend(site::source().map(|source| MenuItem::link(t!(header_source), source)));
    if let Some(playground) = playground {
        let rules = playground.callback(|()| Action::ShowRule(Some(String::new())));
        items.push(MenuItem::new(t!(rule_pages_title), rules).detail(say!(header_rules_detail)));
        if !playground.options.conceals("effective") {
            items.push(
                MenuItem::new(t!(releases_compare), Callback::from(move |()| compare.set(true)))
                    .detail(say!(header_compare_detail)),
            );
        }
    }
    html! {
        <>
            if !items.is_empty() { <Menu label={t!(header_help)} {items} /> }
            if *is_comparing { <CompareDialog onclose={move |()| close.set(false)} /> }
        </>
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
