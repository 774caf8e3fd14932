field_in_prompt_summary = 某个字段写在了结尾的 `---` 下方，只会被当作提示词的一部分。
field_in_prompt_explanation =
    只有两个 `---` 之间的行才是字段。写在下方的 `tools: Read` 只是提示词中的一句话，模型未必遵守，
    代理也仍然拥有所有工具。
field_in_prompt_below_fence = { $frees_tools ->
    [true] `{ $key }` 位于结尾的 `---` 下方，只是提示词的一部分，因此此代理会获得所有工具
   *[false] `{ $key }` 位于结尾的 `---` 下方，只是提示词的一部分
}
field_in_prompt_help = 把它移到那一行上方
field_in_prompt_move = 移入 frontmatter
