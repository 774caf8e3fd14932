text_before_frontmatter_summary = 开头的 `---` 之前还有内容，因此 Claude Code 找不到 frontmatter。
text_before_frontmatter_explanation =
    文件必须以 `---` 开头。如果前面有空行、注释、标题、代码围栏或不可见字符，Claude Code 就会跳过该文件，
    而且不会告知你。文章中展示代理时，常在上方标出路径，或把它放在代码块里。路径和代码围栏都不应写进文件。
text_before_frontmatter_code_fence = 开头的 `---` 上方有代码围栏
text_before_frontmatter_path = 开头的 `---` 上方有一行文件路径
text_before_frontmatter_text = 开头的 `---` 上方有文字
text_before_frontmatter_invisible = 开头的 `---` 前面有不可见字符
text_before_frontmatter_blank_line = 开头的 `---` 上方有空行
text_before_frontmatter_white_space = 开头的 `---` 前面有空白
text_before_frontmatter_must_be_first = `---` 必须位于文件的最开头
text_before_frontmatter_fix_begin = 让文件以 `---` 开头
text_before_frontmatter_fix_remove = 移除 `---` 之前的内容
text_before_frontmatter_fix_comment = 把路径改为 frontmatter 中的注释
text_before_frontmatter_fix_move = 把文字移入提示词
