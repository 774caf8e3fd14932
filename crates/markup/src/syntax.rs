//! Reads markup into a tree.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, Lit, Pat, Result, Token, Type, braced, token};

pub(crate) enum Node {
    /// `<>…</>`
    Fragment(Vec<Node>),
    Element(Element),
    /// `{ value }`
    Value(Expr),
    /// `{ for values }`
    Values(Expr),
    If(If),
    /// `for pattern in values { … }`
    For(Box<Pat>, Expr, Vec<Node>),
}

pub(crate) struct Element {
    pub(crate) name: Name,
    pub(crate) attributes: Vec<Attribute>,
    pub(crate) children: Vec<Node>,
}

pub(crate) enum Name {
    Tag(String),
    /// `@{ name }`
    Computed(Expr),
    Component(Type),
}

pub(crate) struct Attribute {
    pub(crate) name: String,
    /// The first word of the name, for its place in the source.
    pub(crate) label: Ident,
    pub(crate) value: Expr,
}

pub(crate) struct If {
    pub(crate) condition: Expr,
    pub(crate) then: Vec<Node>,
    pub(crate) otherwise: Else,
}

pub(crate) enum Else {
    If(Box<If>),
    Nodes(Vec<Node>),
}

/// All that is between the braces of `html!`.
pub(crate) struct Root(pub(crate) Node);

impl Parse for Root {
    fn parse(input: ParseStream) -> Result<Self> {
        let node = if input.is_empty() { Node::Fragment(Vec::new()) } else { input.parse()? };
        if input.is_empty() { Ok(Self(node)) } else { Err(input.error("put several nodes in `<>…</>`")) }
    }
}

impl Parse for Node {
    fn parse(input: ParseStream) -> Result<Self> {
        if input.peek(token::Brace) {
            let block;
            braced!(block in input);
            let is_many = block.parse::<Option<Token![for]>>()?.is_some();
            return block.parse().map(if is_many { Self::Values } else { Self::Value });
        }
        if input.peek(Token![if]) {
            return input.parse().map(Self::If);
        }
        if input.parse::<Option<Token![for]>>()?.is_some() {
            let pattern = Box::new(Pat::parse_single(input)?);
            input.parse::<Token![in]>()?;
            return Ok(Self::For(pattern, Expr::parse_without_eager_brace(input)?, branch(input)?));
        }
        input.parse::<Token![<]>()?;
        if input.peek(Token![>]) {
            return rest_of_element(input, "").map(Self::Fragment);
        }
        input.parse().map(Self::Element)
    }
}

impl Parse for If {
    fn parse(input: ParseStream) -> Result<Self> {
        input.parse::<Token![if]>()?;
        let (condition, then) = (Expr::parse_without_eager_brace(input)?, branch(input)?);
        let otherwise = match input.parse::<Option<Token![else]>>()? {
            None => Else::Nodes(Vec::new()),
            Some(_) if input.peek(Token![if]) => Else::If(input.parse()?),
            Some(_) => Else::Nodes(branch(input)?),
        };
        Ok(Self { condition, then, otherwise })
    }
}

fn branch(input: ParseStream) -> Result<Vec<Node>> {
    let block;
    braced!(block in input);
    let mut nodes = Vec::new();
    while !block.is_empty() {
        nodes.push(block.parse()?);
    }
    Ok(nodes)
}

/// From after its `<`.
impl Parse for Element {
    fn parse(input: ParseStream) -> Result<Self> {
        let name: Name = input.parse()?;
        let mut attributes = Vec::<Attribute>::new();
        while !input.peek(Token![>]) && !input.peek(Token![/]) {
            let attribute: Attribute = input.parse()?;
            if attributes.iter().any(|it| it.name == attribute.name) {
                return Err(Error::new(attribute.label.span(), "this is given twice"));
            }
            attributes.push(attribute);
        }
        let children = rest_of_element(input, &name.closing())?;
        Ok(Self { name, attributes, children })
    }
}

/// Reads `/>`, or `>`, the children and the closing tag.
fn rest_of_element(input: ParseStream, closing: &str) -> Result<Vec<Node>> {
    let mut children = Vec::new();
    if input.parse::<Option<Token![/]>>()?.is_none() {
        input.parse::<Token![>]>()?;
        while !(input.peek(Token![<]) && input.peek2(Token![/])) {
            children.push(input.parse()?);
        }
        input.parse::<Token![<]>()?;
        let slash: Token![/] = input.parse()?;
        let found = match input.parse::<Option<Token![@]>>()? {
            Some(_) => "@".to_owned(),
            None if input.peek(Token![>]) => String::new(),
            None => input.parse::<Name>()?.closing(),
        };
        if found != closing {
            return Err(Error::new(slash.span, format!("expected `</{closing}>`")));
        }
    }
    input.parse::<Token![>]>()?;
    Ok(children)
}

impl Name {
    fn closing(&self) -> String {
        match self {
            Self::Tag(name) => name.clone(),
            Self::Computed(_) => "@".to_owned(),
            Self::Component(name) => name.to_token_stream().to_string().replace(' ', ""),
        }
    }
}

impl Parse for Name {
    fn parse(input: ParseStream) -> Result<Self> {
        if input.parse::<Option<Token![@]>>()?.is_some() {
            return value(input).map(Self::Computed);
        }
        let is_capital = Ident::parse_any(&input.fork())?.to_string().starts_with(char::is_uppercase);
        if is_capital || input.peek2(Token![::]) {
            input.parse().map(Self::Component)
        } else {
            dashed(input).map(|(name, _)| Self::Tag(name))
        }
    }
}

impl Parse for Attribute {
    fn parse(input: ParseStream) -> Result<Self> {
        if input.peek(token::Brace) {
            let label: Ident = syn::parse2(input.parse::<Group>()?.stream())?;
            return Ok(Self { name: label.unraw().to_string(), value: syn::parse2(label.to_token_stream())?, label });
        }
        let (name, label) = dashed(input)?;
        input.parse::<Token![=]>()?;
        Ok(Self { name, label, value: value(input)? })
    }
}

/// A name such as `aria-label`, and its first word.
fn dashed(input: ParseStream) -> Result<(String, Ident)> {
    let first = Ident::parse_any(input)?;
    let mut name = first.unraw().to_string();
    while input.parse::<Option<Token![-]>>()?.is_some() {
        name = format!("{name}-{}", Ident::parse_any(input)?);
    }
    Ok((name, first))
}

/// A literal, or what is in braces.
fn value(input: ParseStream) -> Result<Expr> {
    let tokens: TokenStream = if input.peek(Lit) {
        input.parse::<Lit>()?.into_token_stream()
    } else if input.peek(token::Brace) {
        input.parse::<TokenTree>()?.into()
    } else {
        return Err(input.error("expected a literal, or an expression in braces"));
    };
    Ok(match syn::parse2(tokens)? {
        Expr::Block(block) => {
            let statements = &block.block.stmts;
            syn::parse2(quote!(#(#statements)*)).unwrap_or(Expr::Block(block))
        }
        literal => literal,
    })
}
