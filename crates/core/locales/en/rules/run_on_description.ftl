run_on_description_summary = A description goes on over several lines without being a YAML block.
run_on_description_explanation =
    YAML takes each unindented line for a new key, so `<example>` blocks pasted under a description break the
    frontmatter, or lose the lines that look like `user: …`. Start the value with `|` and indent every line of it.

# Completes "because …".
run_on_description_cause = { $key } runs on over more lines, which is not valid YAML
run_on_description_ends_early = the description ends above this line, which is read as the key { $key }
run_on_description_use_block = start the value with `|`, and indent each of its lines
run_on_description_fix_block = Make it a block
