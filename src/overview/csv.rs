//! The table of agents as a file for a spreadsheet.

use whichagent_core::secrets::Redactor;
use whichagent_core::{AgentSummary, Source};
use whichagent_words::Message;

use super::columns::COLUMNS;

/// Without it, Excel reads the file in a legacy encoding.
const BOM: &str = "\u{feff}";

pub(super) fn write(agents: &[&AgentSummary], redactor: &Redactor) -> String {
    let titles = COLUMNS
        .iter()
        .map(|column| column.title.text())
        .chain([t!(overview_column_file), t!(overview_column_why)])
        .map(field)
        .collect();
    let row = |agent: &&AgentSummary| {
        let cells = COLUMNS.iter().map(|column| (column.cell)(agent).to_string()).chain(
            [agent.file.as_ref().map(Source::to_string), agent.why.as_ref().map(Message::to_string)]
                .map(Option::unwrap_or_default),
        );
        cells.map(|cell| field(&redactor.line(&cell))).collect()
    };
    let rows = [titles].into_iter().chain(agents.iter().map(row));
    BOM.to_owned() + &rows.map(|fields: Vec<String>| fields.join(",") + "\r\n").collect::<String>()
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe comes first.
fn field(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::field;

    #[test]
    fn text_stays_text() {
        assert_eq!(field(r#"a, "b""#), r#""a, ""b""""#);
        for formula in ["=1+1", " +1", "-2", "@SUM(A1)"] {
            assert_eq!(field(formula), format!("\"'{formula}\""));
        }
    }
}
