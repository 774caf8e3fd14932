placeholder_text_summary = 新代理仍保留着 whichagent 模板中的文字。
placeholder_text_explanation =
    Claude Code 会按原样加载该代理。Claude 根据描述决定何时委派，代理则遵循提示词，因此两者都需要你自己来写。
    添加 `tools` 列表之前，该代理还拥有所有工具。
placeholder_text_both = 描述和提示词仍是模板的占位文字
placeholder_text_description = 描述仍是模板的占位文字
placeholder_text_prompt = 提示词仍是模板的占位文字
placeholder_text_write_both = 说明 Claude 何时应使用此代理，以及代理该做什么
placeholder_text_write_description = 说明 Claude 何时应使用此代理
placeholder_text_write_prompt = 说明代理该做什么
placeholder_text_list_tools_too = { $advice }；并列出它的 `tools`，否则它会获得所有工具
