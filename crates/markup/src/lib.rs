//! The page's `html!`. Yew's own builds each element in place, at length. This one calls the page's `ui::Markup`,
//! which holds that code once.

mod calls;
mod syntax;

use proc_macro::TokenStream;

/// Markup in the syntax of [Yew's macro](https://yew.rs/docs/concepts/html), but for `~property`, `defaultvalue` and a
/// key on a fragment.
#[proc_macro]
pub fn html(input: TokenStream) -> TokenStream {
    let syntax::Root(node) = syn::parse_macro_input!(input);
    calls::html(&node).into()
}
