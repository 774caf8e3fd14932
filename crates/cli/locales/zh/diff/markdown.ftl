markdown_title = 此改动对代理的影响
markdown_accepted = 已接受：
markdown_fails = 未通过：
markdown_located = { $message }（`{ $location }`）
markdown_place = 位于 `{ $place }`
markdown_links = 在演练场中打开（不含提示词）：[改动前](<{ $before }>)、[改动后](<{ $after }>)。
markdown_too_large = 这套配置太大，无法生成链接。可用 `whichagent export` 导出为文件。
markdown_left_out = 还有 { $count } 行在评论中放不下。`whichagent diff` 可输出全部内容。
