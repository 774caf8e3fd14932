repaired_yaml_summary = The frontmatter loads only after Claude Code's repair.
repaired_yaml_explanation =
    When the frontmatter is not valid YAML, Claude Code puts quotes around values that have `: ` or other special
    characters, and reads it again. So this file works. But other YAML tools refuse it, the repair can change other
    lines, and it fails more often with Windows line ends (CRLF). Put the value in quotes yourself.
