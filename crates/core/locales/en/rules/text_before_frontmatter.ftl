text_before_frontmatter_summary = Something comes before the opening `---`, so Claude Code finds no frontmatter.
text_before_frontmatter_explanation =
    The file must begin with `---`. If a blank line, a comment, a heading, a code fence or an invisible character comes
    first, Claude Code skips the file and does not tell you. Articles often show an agent below its path, or inside a
    code block. Neither the path nor the code fence belongs in the file.

# These complete "because …".
text_before_frontmatter_code_fence = a code fence stands above the opening `---`
text_before_frontmatter_path = a line with its path stands above the opening `---`
text_before_frontmatter_text = text stands above the opening `---`
text_before_frontmatter_invisible = an invisible character stands before the opening `---`
text_before_frontmatter_blank_line = a blank line stands above the opening `---`
text_before_frontmatter_white_space = white space stands before the opening `---`

text_before_frontmatter_must_be_first = `---` must be the very first thing in the file
text_before_frontmatter_fix_begin = Begin the file with `---`
text_before_frontmatter_fix_remove = Remove what stands before `---`
text_before_frontmatter_fix_comment = Make the path a comment in the frontmatter
text_before_frontmatter_fix_move = Move the text into the prompt
