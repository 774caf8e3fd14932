//! The schemas in `docs/schemas`. `INSTA_UPDATE=always cargo test -p whichagent schemas` writes them.

use std::{env, fs};

use crate::Disk;

const NAMES: [&str; 11] =
    ["check", "list", "explain", "try", "runs", "diff", "test", "compare", "predict", "workspace", "config"];

#[test]
fn the_published_schemas_are_those_of_the_types() {
    let disk = Disk::new(&[]);
    assert!(disk.run(&["schema", "other"]).err.contains(&NAMES.join(", ")));
    for name in NAMES {
        let path = format!("{}/../../docs/schemas/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let schema = disk.run(&["schema", name]).out;
        if env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
            fs::write(&path, &schema).unwrap();
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), schema, "{name}");
    }
}
