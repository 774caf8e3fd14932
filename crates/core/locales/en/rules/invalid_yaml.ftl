invalid_yaml_summary = The frontmatter is not valid YAML, even after Claude Code's repair.
invalid_yaml_explanation =
    When the frontmatter is not valid YAML, Claude Code tries to repair it: it puts quotes around values that have
    special characters, and reads it again. If that fails too, it treats the frontmatter as empty. The file is then
    skipped, or, in a plugin, it loads with every tool. The repair does not help with an unclosed quote, wrong
    indentation, or a missing space after a colon.
