agents_from_parent_summary = 自带 `.claude` 的文件夹也会获得上级文件夹中的代理。
agents_from_parent_explanation =
    从工作目录到仓库根目录，Claude Code 会读取沿途的每个 `.claude/agents` 文件夹。
    较近文件夹中的代理会取代上级的同名代理，但上级的其他代理仍会全部加载。要隐藏某个代理，
    请在设置文件中添加 deny 规则 `Agent(name)`。
agents_from_parent_also_gets = { $folder } 中的会话还会从上级文件夹获得 { $agents }
