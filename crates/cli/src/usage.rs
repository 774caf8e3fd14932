//! What clap would say in its own English, from the catalogue: the frame of the help, and the errors of usage.

use std::error::Error as _;

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, Error, FromArgMatches};
use whichagent_words::{Message, Words, choice, commas};

use crate::cli::Cli;
use crate::{language, output};

/// Reads the command line. On misuse, or when it asks for the help or the version, this prints and exits.
pub(crate) fn parse() -> Cli {
    let mut command = Cli::command();
    // This adds `--help`, `--version` and `help`, so that they are worded too.
    command.build();
    let parsed = worded(command)
        .try_get_matches()
        .inspect(language::keep_json_english)
        .and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| {
        if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
            error.exit();
        }
        report(&error);
        std::process::exit(error.exit_code())
    })
}

fn worded(command: Command) -> Command {
    let style = *command.get_styles().get_header();
    let mut template = format!("{{about-with-newline}}\n{style}{}{style:#} {{usage}}", say!(usage_heading));
    for (has_any, heading, list) in [
        (command.has_subcommands(), say!(usage_commands), "{subcommands}"),
        (command.get_arguments().any(Arg::is_positional), say!(usage_arguments), "{positionals}"),
        (command.get_arguments().any(|arg| !arg.is_positional()), say!(usage_options), "{options}"),
    ] {
        if has_any {
            template += &format!("\n\n{style}{heading}{style:#}\n{list}");
        }
    }
    let command =
        if command.get_name() == "help" { command.about(say!(usage_help_command).to_string()) } else { command };
    command.help_template(template + "{after-help}").mut_args(worded_arg).mut_subcommands(worded)
}

fn worded_arg(arg: Arg) -> Arg {
    match arg.get_action() {
        ArgAction::Help if arg.get_long_help().is_some() => {
            arg.help(say!(usage_short_help).to_string()).long_help(say!(usage_long_help).to_string())
        }
        ArgAction::Help => arg.help(say!(usage_help).to_string()),
        ArgAction::Version => arg.help(say!(usage_version).to_string()),
        _ if arg.get_id() == "color" => with_values(arg.help(say!(usage_color).to_string())),
        action if action.takes_values() => with_values(arg),
        _ => arg,
    }
}

/// Adds its variable, its default and its possible values to an argument's help.
fn with_values(arg: Arg) -> Arg {
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let values = arg.get_possible_values();
    let variable = arg.get_env().map(|name| {
        let value = std::env::var_os(name).unwrap_or_default();
        say!(usage_variable, name = name.to_string_lossy(), value = value.to_string_lossy())
    });
    let default = arg.get_default_values().first().map(|value| say!(usage_default, value = value.to_string_lossy()));
    let possible = possible_values(values.iter().map(PossibleValue::get_name));
    let notes: Vec<String> = [variable, default, possible].iter().flatten().map(Message::to_string).collect();

    let long = match (described(&values), notes.split_last()) {
        (Some(described), Some((_possible, others))) => format!("{help}\n\n{described}\n\n{}", others.join("\n")),
        _ => format!("{help}\n\n{}", notes.join("\n")),
    };
    let short = format!("{help} {}", notes.join(" "));
    let arg = arg.hide_env(true).hide_default_value(true).hide_possible_values(true);
    arg.help(short.trim_end().to_owned()).long_help(long.trim_end().to_owned())
}

fn possible_values<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> Option<Message> {
    (names.len() > 0).then(|| say!(usage_possible_values, values = commas(names)))
}

/// One value a line, if any has a help of its own.
fn described(values: &[PossibleValue]) -> Option<String> {
    values.iter().find_map(PossibleValue::get_help)?;
    let width = values.iter().map(|value| value.get_name().len() + 1).max()?;
    let line = |value: &PossibleValue| match value.get_help() {
        Some(help) => format!("\n- {:width$} {help}", format!("{}:", value.get_name())),
        None => format!("\n- {}", value.get_name()),
    };
    Some(say!(usage_values_heading).to_string() + &values.iter().map(line).collect::<String>())
}

fn report(error: &Error) {
    output::error(problem(error));
    let valid = [ContextKind::ValidValue, ContextKind::ValidSubcommand].map(|kind| texts(error, kind)).concat();
    if let Some(values) = possible_values(valid.into_iter()) {
        output::note(format!("  {values}"));
    }
    let tip = tip(error).map(|tip| format!("  {}", say!(usage_tip, tip)));
    // The synopsis comes only with clap's heading.
    let synopsis = error.get(ContextKind::Usage).map(ContextValue::to_string);
    let synopsis = synopsis.map(|it| format!("{}{}", say!(usage_heading), it.trim_start_matches("Usage:")));
    for paragraph in [tip, synopsis, Some(say!(usage_more).to_string())].into_iter().flatten() {
        output::note("");
        paragraph.lines().for_each(output::note);
    }
}

fn problem(error: &Error) -> Message {
    let [arg, value, prior, subcommand] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg, ContextKind::InvalidSubcommand]
            .map(|kind| texts(error, kind));
    let (is_repeated, is_empty) = (arg == prior, value == [""]);
    let [arg, value, prior, subcommand] = [arg, value, prior, subcommand].map(|texts| quoted(&texts));
    match (error.kind(), error.source()) {
        (ErrorKind::UnknownArgument, _) => say!(usage_unknown_argument, arg),
        (ErrorKind::InvalidSubcommand, _) => say!(usage_unknown_subcommand, subcommand),
        (ErrorKind::MissingSubcommand, _) => say!(usage_missing_subcommand, command = subcommand),
        (ErrorKind::MissingRequiredArgument, _) => say!(usage_missing_arguments, args = arg),
        (ErrorKind::ArgumentConflict, _) if is_repeated => say!(usage_repeated, arg),
        (ErrorKind::ArgumentConflict, _) => say!(usage_conflict, arg, prior),
        (ErrorKind::InvalidValue, _) if is_empty => say!(usage_missing_value, arg),
        (ErrorKind::InvalidValue, _) => say!(usage_invalid_value, value, arg),
        (ErrorKind::ValueValidation, Some(why)) => say!(usage_refused_value, value, arg, why = why.to_string()),
        (ErrorKind::TooManyValues, _) => say!(usage_unexpected_value, value, arg),
        (ErrorKind::InvalidUtf8, _) => say!(usage_not_utf8),
        // None of our arguments is of a kind that gives the others.
        (other, _) => other.to_string().words(),
    }
}

fn tip(error: &Error) -> Option<Message> {
    let similar = |context, kind| {
        let names = texts(error, context);
        (!names.is_empty())
            .then(|| say!(usage_similar, kind = choice(kind), count = names.len(), names = quoted(&names)))
    };
    similar(ContextKind::SuggestedSubcommand, "subcommand")
        .or_else(|| similar(ContextKind::SuggestedArg, "argument"))
        .or_else(|| similar(ContextKind::SuggestedValue, "value"))
        // These come as finished English. Each is about a flag or a `--` in the wrong place.
        .or_else(|| error.get(ContextKind::Suggested).map(|_| say!(usage_order)))
}

fn texts(error: &Error, kind: ContextKind) -> Vec<&str> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text],
        Some(ContextValue::Strings(texts)) => texts.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

fn quoted(texts: &[&str]) -> Message {
    commas(texts.iter().map(|text| say!(usage_quoted, text)))
}
