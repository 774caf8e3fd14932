embed_unknown_panel = `show={ $panel }` 无效：它只接受 `{ $file }` 或以下面板之一：{ $panels }
embed_failure = 无法显示此嵌入内容
embed_failure_advice = 需要修正嵌入它的页面。
embed_reset = 重置
embed_open = 在演练场中打开
embed_was_reset = 已重置嵌入内容。
