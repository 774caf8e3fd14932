try_answer = { $outcome ->
    [runs] 不经询问直接运行：{ $who }
    [asks] 先询问你：{ $who }
    [denied] 被拒绝：{ $who }
    [no-tool] 没有该工具：{ $who }
   *[unknown] 可能运行：{ $who }
}
try_left_to_classifier = 由分类器决定：{ $who }
try_by_line = { $answer }，依据是 { $line }。
try_in_auto_mode = 在 `auto` 模式下（此处即是），由分类器决定。
try_hook_may_decide = hook 可能另有决定。
try_caveat_may_decide = 以下情况可能改变这一结果。
try_depends_on_mode = 没有规则能判定，因此取决于模式。
try_part = 起决定作用的部分是 { $part }。
try_agents = 代理：{ $names }。
try_built_in_folded = 另有 { $count } 个内置代理未显示，{ $is_refused ->
    [true] 它们无法执行此操作。
   *[false] 对它们而言，此操作会被拒绝或交由分类器决定。
}
try_advice = `--agent NAME` 可给出单个代理的完整结果，`--all` 可列出每个代理。
try_only_if_it_ran = 这仅在该代理能运行时才成立。{ $verdict }
try_beaten = 未采用
try_but = 但是
try_caveat = 注意
try_hook = hook
try_note = 说明
try_answer_outside_auto = 在 `auto` 模式之外，{ $outcome ->
    [runs] 不经询问直接运行
    [asks] 先询问你
    [denied] 被拒绝
    [no-tool] 没有该工具
   *[unknown] 可能运行
}：{ $who }
try_caveat_for_some = 仅限以下对象（{ $who }）：{ $caveat }
