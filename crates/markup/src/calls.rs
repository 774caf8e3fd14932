//! Writes a tree as calls of `ui::Markup`. They give the nodes that Yew's macro would, in the same lists.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, Ident, Lit, Type};

use crate::syntax::{Attribute, Element, Else, If, Name, Node};

/// The attributes that are there or not, and so take a `bool`.
const FLAGS: &str = "allowfullscreen async autofocus autoplay controls default defer disabled formnovalidate hidden \
    inert ismap itemscope loop multiple muted nomodule novalidate open playsinline readonly required reversed selected \
    truespeed webkitdirectory";

/// The builder, by a name that the markup's own expressions cannot see.
fn builder() -> Ident {
    Ident::new("markup", Span::mixed_site())
}

/// A statement that calls the builder. An error in it is reported at `place`.
fn call(method: &str, place: Span, arguments: impl ToTokens) -> TokenStream {
    let (markup, method) = (builder(), Ident::new(method, place));
    quote_spanned!(place=> #markup.#method(#arguments);)
}

fn call_with(method: &str, value: &Expr) -> TokenStream {
    call(method, value.span(), value)
}

/// An expression of the type `Html`.
pub(crate) fn html(root: &Node) -> TokenStream {
    match root {
        Node::Element(Element { name: Name::Component(name), attributes, children }) => {
            component(name, attributes, children)
        }
        Node::Fragment(nodes) if nodes.is_empty() => quote!(::yew::Html::default()),
        _ => built(content(std::slice::from_ref(root))),
    }
}

fn built(calls: TokenStream) -> TokenStream {
    let markup = builder();
    quote!({ let mut #markup = crate::ui::Markup::new(); #calls #markup.finish() })
}

/// Adds exactly one node: the only one of these, or a list of them.
fn content(nodes: &[Node]) -> TokenStream {
    match nodes {
        [Node::Value(value)] if literal(value).is_none() => call_with("only_child", value),
        [only @ (Node::Value(_) | Node::Element(_) | Node::Fragment(_) | Node::If(_) | Node::For(..))] => node(only),
        _ => list(each(nodes)),
    }
}

fn list(calls: TokenStream) -> TokenStream {
    let markup = builder();
    quote!(#markup.open_list(); #calls #markup.close_list();)
}

fn each(nodes: &[Node]) -> TokenStream {
    nodes.iter().map(node).collect()
}

fn node(it: &Node) -> TokenStream {
    match it {
        Node::Fragment(nodes) => list(each(nodes)),
        Node::Element(Element { name, attributes, children }) => match name {
            Name::Tag(name) => element(name, None, attributes, children),
            Name::Computed(name) => element("", Some(name), attributes, children),
            Name::Component(name) => call("push", name.span(), component(name, attributes, children)),
        },
        Node::Value(value) => match literal(value) {
            Some(text) => call("text", value.span(), text),
            None => call_with("child", value),
        },
        Node::Values(values) => call_with("children", values),
        Node::If(choice) => list(branches(choice)),
        Node::For(pattern, values, nodes) => {
            let body = each(nodes);
            list(quote!(for #pattern in #values { #body }))
        }
    }
}

fn branches(If { condition, then, otherwise }: &If) -> TokenStream {
    let then = each(then);
    match otherwise {
        Else::Nodes(nodes) if nodes.is_empty() => quote!(if #condition { #then }),
        Else::Nodes(nodes) => {
            let otherwise = each(nodes);
            quote!(if #condition { #then } else { #otherwise })
        }
        Else::If(next) => {
            let next = branches(next);
            quote!(if #condition { #then } else #next)
        }
    }
}

fn literal(value: &Expr) -> Option<String> {
    match value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => Some(number.base10_digits().to_owned()),
        _ => None,
    }
}

/// What an attribute of an element does, in the order in which Yew evaluates them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Value,
    Checked,
    Ref,
    Key,
    Plain,
    Flag,
    Class,
    Listener,
}

fn role(tag: &str, attribute: &str) -> Role {
    match attribute {
        "value" if matches!(tag, "input" | "textarea") => Role::Value,
        "checked" => Role::Checked,
        "ref" => Role::Ref,
        "key" => Role::Key,
        "class" => Role::Class,
        _ if FLAGS.split_whitespace().any(|flag| flag == attribute) => Role::Flag,
        _ if attribute.starts_with("on") => Role::Listener,
        _ => Role::Plain,
    }
}

fn element(tag: &str, computed_tag: Option<&Expr>, attributes: &[Attribute], children: &[Node]) -> TokenStream {
    let mut attributes: Vec<_> = attributes.iter().map(|it| (role(tag, &it.name), it)).collect();
    attributes.sort_by_key(|(role, _)| *role);

    let (mut lines, mut names, mut computed_names, mut calls) = (tag.to_owned(), Vec::new(), Vec::new(), Vec::new());
    for (role, Attribute { name, label, value }) in attributes {
        if let (Role::Plain | Role::Class, Some(text)) = (role, literal(value).filter(|text| !text.contains('\n'))) {
            lines = format!("{lines}\n{text}");
            names.push(name);
            continue;
        }
        if matches!(role, Role::Plain | Role::Flag | Role::Class) {
            computed_names.push(name);
        }
        calls.push(match role {
            Role::Value => call_with("value", value),
            Role::Checked => call_with("checked", value),
            Role::Ref => call_with("node_ref", value),
            Role::Key => call_with("key", value),
            Role::Plain => call_with("attribute", value),
            Role::Flag => call_with("flag", value),
            Role::Class => call_with("class", value),
            Role::Listener => call("listen", value.span(), quote!(::yew::html::#label::Wrapper::new, #value)),
        });
    }
    names.extend(computed_names);

    let markup = builder();
    let open = match computed_tag {
        Some(tag) => quote!(#markup.open_named(#tag, #lines, &[#(#names),*]);),
        None => quote!(#markup.open(#lines, &[#(#names),*]);),
    };
    let (children, close) = match children {
        [] => (TokenStream::new(), quote!(close)),
        [Node::Value(_) | Node::Element(_)] => (content(children), quote!(close)),
        _ => (each(children), quote!(close_around_list)),
    };
    quote!(#open #(#calls)* #children #markup.#close();)
}

/// Yew's macro checks and builds the props.
fn component(name: &Type, attributes: &[Attribute], children: &[Node]) -> TokenStream {
    let props =
        attributes.iter().filter(|it| it.name != "key").map(|Attribute { label, value, .. }| quote!(#label={#value}));
    let children = match children {
        [] => None,
        [Node::Value(value)] => Some(value.to_token_stream()),
        [only @ Node::Element(_)] => Some(html(only)),
        _ => Some(built(list(each(children)))),
    };
    let children = children.map(|children| quote!(children={#children}));
    let child = quote!(::yew::html_nested!(<#name #(#props)* #children />));

    if matches!(name, Type::Path(it) if it.path.segments.iter().any(|it| it.ident == "ContextProvider")) {
        // A context is found by the type of its provider.
        return quote!(::yew::Html::from(#child));
    }
    match attributes.iter().find(|it| it.name == "key") {
        Some(Attribute { value, .. }) => quote!(crate::ui::hosted(#child, Some(::yew::virtual_dom::Key::from(#value)))),
        None => quote!(crate::ui::hosted(#child, None)),
    }
}
