description_budget_summary = 所有自定义代理的描述总长度超出了 Claude Code 的建议值。
description_budget_explanation =
    主对话的每次请求都会带上所有代理的描述。合计超过 15,000 个 token（约四个字符算一个 token）时，
    Claude Code 会在启动时显示警告。请缩短最长的几条描述，或移除不用的代理。
description_budget_exceeded = 所有描述合计 { $tokens } 个 token，而超过 { $limit } 个时 Claude Code 会发出警告
description_budget_help = 这是最长的一条，有 { $tokens } 个 token；请把细节移入提示词
