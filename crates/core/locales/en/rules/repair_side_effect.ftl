repair_side_effect_summary = Claude Code's repair of one invalid line changes the value of another line.
repair_side_effect_explanation =
    When any line of the frontmatter is not valid YAML, Claude Code puts quotes around every value that has a special
    character, and around its comment too. `model: haiku # cheap` then asks for a model called `haiku # cheap`, and
    `tools: Read # no Bash` gives the agent Bash. Put the invalid value in quotes yourself, and Claude Code leaves the
    other lines alone.

repair_side_effect_read_as_text = Claude Code repairs this invalid YAML, and then reads `{ $key }` as the text { $text }
repair_side_effect_grants =
    Claude Code repairs this invalid YAML, and then reads `{ $key }` as the text { $text }, which grants { $tools }
repair_side_effect_mend_other_line = fix the line that is not valid YAML, and Claude Code leaves this one alone
repair_side_effect_fix = Make it valid YAML
