//! Labelled form fields that report their value as text.

use web_sys::HtmlInputElement;
use whichagent_words::Words;

use crate::ui::*;

/// An option's value, and its label.
pub(crate) type Choice = (&'static str, &'static str);

/// The value of the input, text area or select that an event came from.
pub(crate) fn value(event: &Event) -> String {
    let value = event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// `names`, after an empty choice that reads `unset`.
pub(crate) fn choices(unset: &'static str, names: impl IntoIterator<Item = &'static str>) -> Vec<Choice> {
    [("", unset)].into_iter().chain(names.into_iter().map(|name| (name, name))).collect()
}

/// What the inputs that name this `id` offer while one types.
pub(crate) fn suggestions<'a>(id: &'static str, values: impl IntoIterator<Item = &'a str>) -> Html {
    html! { <datalist {id}>{ for values.into_iter().map(|value| html! { <option value={value.to_owned()} /> }) }</datalist> }
}

pub(crate) fn text(
    label: &str,
    current: &str,
    placeholder: &'static str,
    list: Option<&'static str>,
    onvalue: Callback<String>,
) -> Html {
    html! {
        <label class="field">
            { label }
            <input class="input is-code" spellcheck="false" autocapitalize="off" {placeholder} {list} value={current.to_owned()}
                oninput={onvalue.reform(|event: InputEvent| value(&event))} />
        </label>
    }
}

/// A value that is not among the choices is shown as one more.
pub(crate) fn select(label: &str, choices: &[Choice], current: &str, onvalue: Callback<String>) -> Html {
    let other = choices.iter().all(|(value, _)| *value != current).then_some((current, current));
    let option = |(value, label): (&str, &str)| html! { <option value={value.to_owned()} selected={value == current}>{ label }</option> };
    html! {
        <label class="field">
            { label }
            <Select current={current.to_owned()} {onvalue}>{ for choices.iter().copied().chain(other).map(option) }</Select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SelectProps {
    pub(crate) current: AttrValue,
    pub(crate) onvalue: Callback<String>,
    #[prop_or("input")]
    pub(crate) class: &'static str,
    /// Its accessible name, where no label is around it.
    #[prop_or_default]
    pub(crate) label: Option<&'static str>,
    pub(crate) children: Html,
}

/// Once a person has chosen, a browser ignores the `selected` attribute. This follows `current` all the same.
#[component]
pub(crate) fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let (select, current) = (node.clone(), props.current.clone());
    use_effect(move || drop(select.cast::<web_sys::HtmlSelectElement>().inspect(|select| select.set_value(&current))));
    let onchange = props.onvalue.reform(|event: Event| value(&event));
    html! { <select ref={node} class={props.class} aria-label={props.label} {onchange}>{ props.children.clone() }</select> }
}

/// A checkbox, or with a `group` a radio button.
pub(crate) fn check(
    group: Option<&'static str>,
    label: impl Words,
    about: impl Words,
    checked: bool,
    oncheck: Callback<bool>,
) -> Html {
    let onchange = oncheck.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="choice">
            <input type={if group.is_some() { "radio" } else { "checkbox" }} name={group} {checked} {onchange} />
            <span>{ super::prose(&label) }<small>{ super::prose(&about) }</small></span>
        </label>
    }
}
