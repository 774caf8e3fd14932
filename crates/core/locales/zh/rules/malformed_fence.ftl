malformed_fence_summary = frontmatter 没有以 `---` 行开始或结束。
malformed_fence_explanation =
    第一行必须正好是三个连字符，字段之后还要再用三个连字符结束。两个或四个连字符、`+++`，
    以及文字处理软件把 `---` 转换成的长破折号，都不能作为开始；`...` 也不能作为结束。
malformed_fence_opening_help = 在字段前后各写一行三个连字符
malformed_fence_unclosed = 没有 `---` 行来结束它的 frontmatter
malformed_fence_unclosed_help = 在最后一个字段下方写上 `---`
