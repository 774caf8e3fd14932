example_is_clean = 该示例没有错误，也没有警告。
example_stale_link = 链接的内容与上方的示例不符。`whichagent link-docs` 可重新生成。
example_unknown_option = `{ $key }` 不是可用的选项（{ $options }）
example_block_twice = 此示例已有 `{ $block }` 的代码块
example_session_not_json = 该代码块必须是 JSON 对象：{ $error }
example_has_problem = { $is_error ->
    [true] 该示例有错误 `{ $rule }`
   *[false] 该示例有警告 `{ $rule }`
}：{ $message }。如果示例正是要展示这一点，请为它添加预期。
