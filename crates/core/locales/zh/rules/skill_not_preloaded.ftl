skill_not_preloaded_summary = `skills` 中列出的某个技能没有载入代理的上下文。
skill_not_preloaded_explanation =
    代理启动时，Claude Code 会把所列技能的正文放入其上下文，最多 32 个。不存在的技能，
    以及设置了 `disable-model-invocation: true` 的技能会被略去，而且不会告知你。
skill_not_preloaded_left_out = { $skill } 不会预加载：{ $reason }
skill_not_preloaded_skill = 该技能
