repaired_yaml_summary = The frontmatter loads only after Claude Code's repair.
repaired_yaml_explanation =
    When the frontmatter is not valid YAML, Claude Code puts quotes around values that have `: ` or other special
    characters, and reads it again. So this file works. But other YAML tools refuse it, the repair can change other
    lines, and it fails more often with Windows line ends (CRLF). Put the value in quotes yourself.

repaired_yaml_invalid = this is not valid YAML: Claude Code repairs it, but strict YAML tools refuse the file
repaired_yaml_quote = put the value in quotes
repaired_yaml_fix_quote = Quote the value
repaired_yaml_indent_and_quote = indent with spaces, and put text with special characters in quotes
repaired_yaml_fix = Make it valid YAML
