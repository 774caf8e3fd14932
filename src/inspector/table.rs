//! A table with a row for each agent name. A long one shows a page at a time, and can be filtered.

use crate::controls::form;
use crate::ui::*;

/// Rows that are shown at first, and added by each "Show more".
pub(super) const PAGE: usize = 30;

pub(super) struct Paging {
    filter: UseStateHandle<String>,
    limit: UseStateHandle<usize>,
}

#[hook]
pub(super) fn use_paging() -> Paging {
    Paging { filter: use_state_eq(String::new), limit: use_state_eq(|| PAGE) }
}

impl Paging {
    /// `cells` renders the row of the name at an index. It is called only for the rows that are shown.
    pub(super) fn table(
        &self,
        label: &'static str,
        columns: &[String],
        names: &[&str],
        cells: &dyn Fn(usize) -> Html,
    ) -> Html {
        let wanted = self.filter.to_lowercase();
        let is_wanted = |index: &usize| wanted.is_empty() || names[*index].to_lowercase().contains(&wanted);
        let matching: Vec<usize> = (0..names.len()).filter(is_wanted).collect();
        let hidden = matching.len().saturating_sub(*self.limit);
        let (filter, limit) = (self.filter.setter(), self.limit.clone());
        html! {
            <>
                if names.len() > PAGE || !wanted.is_empty() {
                    <input class="input" type="search" aria-label={t!(table_filter)} placeholder={t!(table_filter_placeholder, count = names.len())}
                        value={(*self.filter).clone()} oninput={move |event: InputEvent| filter.set(form::value(&event))} />
                }
                <div class="table-scroll" role="group" aria-label={label} tabindex="0">
                    <table class="grid">
                        <thead><tr>{ for columns.iter().map(|column| html! { <th scope="col">{ column }</th> }) }</tr></thead>
                        <tbody>{ for matching.iter().copied().take(*self.limit).map(cells) }</tbody>
                    </table>
                </div>
                if hidden > 0 {
                    <button type="button" class="button is-small" onclick={move |_| limit.set(*limit + PAGE)}>
                        { t!(table_show_more, count = hidden) }
                    </button>
                }
            </>
        }
    }
}

/// A cell with nothing in it.
pub(super) fn blank(meaning: &'static str) -> Html {
    html! { <td class="is-blank"><span aria-hidden="true">{ "–" }</span><span class="visually-hidden">{ meaning }</span></td> }
}
