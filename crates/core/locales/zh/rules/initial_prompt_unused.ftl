initial_prompt_unused_summary = 代理作为子代理运行时，不使用 `initialPrompt`。
initial_prompt_unused_explanation =
    `initialPrompt` 是用 `--agent` 启动的会话的第一条消息。子代理的第一条消息则是 Claude 交给它的任务。
    代理始终需要知道的内容，请写进它的提示词。
initial_prompt_unused_in_subagent = 只有通过 `--agent` 让此代理运行会话时，才会使用 `initialPrompt`
