missing_frontmatter_summary = A file has no frontmatter.
missing_frontmatter_explanation =
    An agent begins with its `name` and `description` as YAML between two `---` lines. Fields under a heading, in a code
    block or in a list are only text to Claude Code.

missing_frontmatter_help = begin the file with a `---` line, its `name` and `description`, and another `---` line
missing_frontmatter_add = Add frontmatter
