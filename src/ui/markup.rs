//! What `html!` calls to build its nodes. The methods are not inlined, since that they are shared is their purpose.

use std::rc::Rc;

use yew::html::{IntoEventCallback, IntoPropValue};
use yew::prelude::{AttrValue, Callback, Classes, Html, NodeRef};
use yew::virtual_dom::{AttributeOrProperty, Attributes, Key, Listener, VList, VTag, VText};

#[derive(Default)]
pub(crate) struct Markup {
    /// The finished nodes that have no parent yet.
    nodes: Vec<Html>,
    /// For each open list and element, where its children start among `nodes`.
    starts: Vec<usize>,
    elements: Vec<OpenElement>,
}

struct OpenElement {
    tag: VTag,
    names: &'static [&'static str],
    /// One for each of `names`, in their order.
    values: Vec<Option<AttributeOrProperty>>,
}

impl Markup {
    #[inline(never)]
    pub(crate) fn new() -> Box<Self> {
        Box::default()
    }

    #[inline(never)]
    #[expect(clippy::boxed_local, reason = "a caller then moves one pointer")]
    pub(crate) fn finish(mut self: Box<Self>) -> Html {
        self.nodes.pop().expect("markup has a root")
    }

    /// `lines` has the tag's name, then the values of the first of `names`. Later calls give the other values in turn.
    #[inline(never)]
    pub(crate) fn open(&mut self, lines: &'static str, names: &'static [&'static str]) {
        self.open_named(&lines[..lines.bytes().position(|byte| byte == b'\n').unwrap_or(lines.len())], lines, names);
    }

    /// The same, whatever the first line is.
    #[inline(never)]
    pub(crate) fn open_named(&mut self, name: &'static str, lines: &'static str, names: &'static [&'static str]) {
        let mut values = Vec::with_capacity(names.len());
        values.extend(
            lines.split('\n').skip(1).map(|value| Some(AttributeOrProperty::Attribute(AttrValue::Static(value)))),
        );
        self.elements.push(OpenElement { tag: VTag::new(AttrValue::Static(name)), names, values });
        self.open_list();
    }

    /// Closes an element that has one child, or none.
    #[inline(never)]
    pub(crate) fn close(&mut self) {
        let OpenElement { mut tag, names, values } = self.elements.pop().expect("an element is open");
        if !names.is_empty() {
            tag.attributes = Attributes::Dynamic { keys: names, values: values.into() };
        }
        if self.starts.pop() != Some(self.nodes.len())
            && let (Some(child), Some(place)) = (self.nodes.pop(), tag.children_mut())
        {
            *place = child;
        }
        self.push(tag.into());
    }

    /// Closes an element whose children are a list, however many they are this time.
    #[inline(never)]
    pub(crate) fn close_around_list(&mut self) {
        self.starts.extend(self.starts.last().copied());
        self.close_list();
        self.close();
    }

    #[inline(never)]
    pub(crate) fn open_list(&mut self) {
        self.starts.push(self.nodes.len());
    }

    #[inline(never)]
    pub(crate) fn close_list(&mut self) {
        let children = self.nodes.split_off(self.starts.pop().expect("a list is open"));
        self.push(VList::from(children).into());
    }

    #[inline(never)]
    pub(crate) fn push(&mut self, node: Html) {
        self.nodes.push(node);
    }

    #[inline(never)]
    pub(crate) fn text(&mut self, text: &'static str) {
        self.push(VText::new(AttrValue::Static(text)).into());
    }

    /// Adds exactly one node.
    #[inline(never)]
    pub(crate) fn only_child(&mut self, child: impl IntoPropValue<Html>) {
        self.push(child.into_prop_value());
    }

    #[inline(never)]
    pub(crate) fn child<Number>(&mut self, child: impl Child<Number>) {
        child.add_to(self);
    }

    pub(crate) fn children(&mut self, children: impl IntoIterator<Item: Into<Html>>) {
        for child in children {
            self.push(child.into());
        }
    }

    fn element(&mut self) -> &mut OpenElement {
        self.elements.last_mut().expect("an element is open")
    }

    #[inline(never)]
    pub(crate) fn attribute(&mut self, value: impl IntoPropValue<Option<AttrValue>>) {
        self.element().values.push(value.into_prop_value().map(AttributeOrProperty::Attribute));
    }

    #[inline(never)]
    pub(crate) fn flag(&mut self, is_set: bool) {
        let OpenElement { names, values, .. } = self.element();
        let name = is_set.then_some(AttrValue::Static(names[values.len()]));
        self.attribute(name);
    }

    #[inline(never)]
    pub(crate) fn class(&mut self, classes: impl Into<Classes>) {
        self.attribute(classes.into());
    }

    #[inline(never)]
    pub(crate) fn value(&mut self, value: impl IntoPropValue<Option<AttrValue>>) {
        self.element().tag.set_value(value);
    }

    pub(crate) fn checked(&mut self, is_checked: bool) {
        self.element().tag.set_checked(is_checked);
    }

    #[inline(never)]
    pub(crate) fn node_ref(&mut self, node_ref: impl IntoPropValue<NodeRef>) {
        self.element().tag.node_ref = node_ref.into_prop_value();
    }

    #[inline(never)]
    pub(crate) fn key(&mut self, key: impl Into<Key>) {
        self.element().tag.key = Some(key.into());
    }

    pub(crate) fn listen<E, L: Listener + 'static>(
        &mut self,
        listener: fn(Callback<E>) -> L,
        to: impl IntoEventCallback<E>,
    ) {
        self.add_listener(listener, to.into_event_callback());
    }

    #[inline(never)]
    fn add_listener<E, L: Listener + 'static>(&mut self, listener: fn(Callback<E>) -> L, to: Option<Callback<E>>) {
        if let Some(callback) = to {
            self.element().tag.add_listener(Rc::new(listener(callback)));
        }
    }
}

/// What may stand in braces among other children. `Number` only keeps the implementations apart.
pub(crate) trait Child<Number> {
    fn add_to(self, markup: &mut Markup);
}

pub(crate) enum One {}
pub(crate) enum Several {}

impl<T: Into<Html>> Child<One> for T {
    fn add_to(self, markup: &mut Markup) {
        markup.push(self.into());
    }
}

impl<T: Into<Html>> Child<Several> for Option<T> {
    fn add_to(self, markup: &mut Markup) {
        markup.children(self);
    }
}

impl<T: Into<Html>> Child<Several> for Vec<T> {
    fn add_to(self, markup: &mut Markup) {
        markup.children(self);
    }
}

#[cfg(test)]
mod tests {
    /// Yew keeps literal attributes in another form, so these have none.
    macro_rules! assert_as_yew {
        ($($markup:tt)*) => { assert_eq!(crate::ui::html! { $($markup)* }, yew::html! { $($markup)* }) };
    }

    #[test]
    fn nodes_are_in_the_lists_that_yew_would_make() {
        for count in 0..3_usize {
            let (is_some, word) = (count > 0, (count > 0).then_some("word"));
            assert_as_yew! { <p>{ word }</p> }
            assert_as_yew! { <p><b>{ "a" }</b>{ word }{ vec!["b"; count] }<br /></p> }
            assert_as_yew! { <ul>{ for 0..count }</ul> }
            assert_as_yew! { <p>if count == 1 { <b /> } else if is_some { { "a" }<i /> }</p> }
            assert_as_yew! { <><p /><>{ count }</></> }
            assert_as_yew! { <button title={word} disabled={is_some} class={word} /> }
            assert_as_yew! { <input value={word} checked={is_some} /> }
        }
    }
}
