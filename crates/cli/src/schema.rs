//! `schema`: the JSON Schema of an output or of `whichagent.toml`, generated from its type.

use std::io::Write;

use anyhow::Result;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, json_schema};
use whichagent_core::config::Config;
use whichagent_core::json::{Prediction, StoredWorkspace};

use crate::Outcome;
use crate::cli::Described;
use crate::json::check::Check;
use crate::json::compare::Compare;
use crate::json::diff::Diff;
use crate::json::explain::Explain;
use crate::json::list::List;
use crate::json::predict::BadInput;
use crate::json::runs::Runs;
use crate::json::test::Test;
use crate::json::try_use::Try;

pub(crate) fn run(described: Described, out: &mut impl Write) -> Result<Outcome> {
    let schema = match described {
        Described::Check => written::<Check>(),
        Described::List => written::<List>(),
        Described::Explain => written::<Explain>(),
        Described::Try => written::<Try>(),
        Described::Runs => written::<Runs>(),
        Described::Diff => written::<Diff>(),
        Described::Test => written::<Test>(),
        Described::Compare => written::<Compare>(),
        Described::Predict => predict(),
        Described::Workspace => schemars::schema_for!(StoredWorkspace),
        Described::Config => schemars::schema_for!(Config),
    };
    writeln!(out, "{:#}", schema.as_value())?;
    Ok(Outcome::Clean)
}

/// In the schema of what we write, a key that may be null is still required.
fn written<T: JsonSchema>() -> Schema {
    SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<T>()
}

fn predict() -> Schema {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    let forms = [generator.subschema_for::<Prediction>(), generator.subschema_for::<BadInput>()];
    json_schema!({
        "$schema": generator.settings().meta_schema,
        "title": "Predict",
        "description": "One line of what `whichagent predict` prints.",
        "anyOf": forms,
        "$defs": generator.definitions(),
    })
}
