//! How a severity looks. Each has a shape and a word as well as a colour.

use whichagent_core::{Diagnostic, Runs, Severity};

use crate::controls::Icon;
use crate::ui::*;

pub(crate) fn icon(severity: Severity) -> Icon {
    match severity {
        Severity::Error => Icon::Error,
        Severity::Warning => Icon::Warning,
        Severity::Hint => Icon::Hint,
    }
}

/// The class that sets its colours.
pub(crate) fn tone(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "is-error",
        Severity::Warning => "is-warning",
        Severity::Hint => "is-hint",
    }
}

/// The icon and the tone for how an agent runs.
pub(crate) fn look(runs: Runs) -> (Icon, &'static str) {
    match runs {
        Runs::AsWritten => (Icon::Check, "is-ok"),
        Runs::Never => (Icon::Error, "is-error"),
        _ => (Icon::Warning, "is-warning"),
    }
}

pub(crate) fn mark(severity: Severity) -> Html {
    html! { <span class={classes!("toned", tone(severity))} role="img" aria-label={severity.to_string()}>{ icon(severity) }</span> }
}

/// How many errors and warnings there are. Hints are not worth a number.
pub(crate) fn tally<'a>(diagnostics: impl Iterator<Item = &'a Diagnostic>) -> Html {
    let severities: Vec<Severity> = diagnostics.map(|diagnostic| diagnostic.severity).collect();
    let badge = |severity: Severity| {
        let number = severities.iter().filter(|other| **other == severity).count();
        let label = match severity {
            Severity::Error => t!(problems_errors, count = number),
            _ => t!(problems_warnings, count = number),
        };
        (number > 0).then(|| {
            html! { <span class={classes!("tally", tone(severity))} role="img" aria-label={label}>{ icon(severity) }{ number }</span> }
        })
    };
    [Severity::Error, Severity::Warning].into_iter().filter_map(badge).collect()
}
