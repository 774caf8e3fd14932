empty_prompt_summary = 代理没有提示词。
empty_prompt_explanation =
    代理能加载，但它得到的指令只有 Claude 交给它的任务。描述用于帮助 Claude 选择代理，代理自己看不到。
    请把代理的指令写在结尾的 `---` 下方。
empty_prompt_only_task = 此代理没有提示词，因此只会得到任务本身
empty_prompt_help = 在此行下方写上它的指令
