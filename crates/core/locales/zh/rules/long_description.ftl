long_description_summary = 描述过长，使每次请求都多出许多 token。
long_description_explanation =
    每条描述都会随主对话的每次请求发送，而提示词只在对应代理运行时才发送。请用几句话说明 Claude 何时应使用该代理，
    其余内容移入提示词。
long_description_cost = 此描述使主对话的每次请求多出约 { $tokens } 个 token
long_description_help = 说明何时委派，把细节移入提示词
