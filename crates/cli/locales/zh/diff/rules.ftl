diff_gains_rules = 会话新增了 { $count } 条 allow 规则，因此有更多操作可以不经询问运行：{ $rules }。
diff_skill_gains_rules = 技能 { $skill } 新增了 { $count } 条 allow 规则，因此有更多操作可以不经询问运行：{ $rules }。
diff_loses_rules = 会话失去了 { $count } 条 { $effect } 规则：{ $rules }。
