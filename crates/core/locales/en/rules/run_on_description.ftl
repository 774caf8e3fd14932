run_on_description_summary = A description goes on over several lines without being a YAML block.
run_on_description_explanation =
    YAML takes each unindented line for a new key, so `<example>` blocks pasted under a description break the
    frontmatter, or lose the lines that look like `user: …`. Start the value with `|` and indent every line of it.
