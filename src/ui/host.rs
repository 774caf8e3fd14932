//! The one component that Yew mounts, whichever of ours it runs.

use std::any::{Any, TypeId};
use std::rc::Rc;

use whichagent_words::Language;
use yew::prelude::*;
use yew::virtual_dom::{Key, VChild, VList};

use super::erased::{Erased, equal_as, restored};

type View = fn(&mut HookContext, &dyn Any) -> HtmlResult;

#[derive(Properties)]
struct Guest {
    kind: TypeId,
    view: View,
    props: Erased,
    /// It counts as a prop of every component, so that all render again in another language.
    language: Language,
}

impl PartialEq for Guest {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.language == other.language && self.props == other.props
    }
}

impl Hook for &Guest {
    type Output = HtmlResult;

    fn run(self, context: &mut HookContext) -> HtmlResult {
        (self.view)(context, &*self.props.value)
    }
}

/// The guest's hooks and view, as a hook of the host.
fn use_guest(guest: &Guest) -> impl Hook<Output = HtmlResult> {
    guest
}

#[component]
fn Host(guest: &Guest) -> HtmlResult {
    use_guest(guest)
}

/// A function component as a node.
pub(crate) fn hosted<C>(child: VChild<C>, key: Option<Key>) -> Html
where
    C: BaseComponent + FunctionProvider<Properties = <C as BaseComponent>::Properties>,
{
    let view: View = |context, props| C::run(context, restored(props));
    let props = Erased { value: child.props, equals: equal_as::<<C as BaseComponent>::Properties> };
    host(Guest { kind: TypeId::of::<C>(), view, props, language: Language::current() }, key)
}

/// The host's key names its guest's kind, so that one kind never finds the state of another. The list around it keeps
/// that key from the siblings, which Yew would then match by key and not by place.
#[inline(never)]
fn host(guest: Guest, key: Option<Key>) -> Html {
    let own_key: Rc<str> = format!("{:?}{}", guest.kind, key.as_deref().unwrap_or_default()).into();
    VList::with_children(vec![VChild::<Host>::new(guest, Some(own_key.into())).into()], key).into()
}
