deny_hides_instructions_summary = 拒绝 Read 的规则也会让所有代理都得不到指令文件。
deny_hides_instructions_explanation =
    Claude Code 读取项目的 `CLAUDE.md` 和规则文件时，deny 规则同样适用。如果对这些文件的 Read 被拒绝，
    所有代理都得不到这些指令，而 Claude Code 不会告知你。
deny_hides_instructions_kept_out = 此规则还会使 { $files } 无法进入任何上下文
deny_hides_instructions_help = 只拒绝确实不应读取的路径
