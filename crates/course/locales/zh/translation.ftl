translation_no_such_text = 没有这段可翻译的文本；请用键和序号指明，如 `title` 或 `goals.1.goal`
