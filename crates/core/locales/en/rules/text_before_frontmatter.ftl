text_before_frontmatter_summary = Something comes before the opening `---`, so Claude Code finds no frontmatter.
text_before_frontmatter_explanation =
    The file must begin with `---`. If a blank line, a comment, a heading, a code fence or an invisible character comes
    first, Claude Code skips the file and does not tell you. Articles often show an agent below its path, or inside a
    code block. Neither the path nor the code fence belongs in the file.
