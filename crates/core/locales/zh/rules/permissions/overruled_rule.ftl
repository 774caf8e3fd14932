overruled_rule_summary = 某条 allow 或 ask 规则不起作用，因为它匹配的内容全被更优先的规则覆盖了。
overruled_rule_explanation =
    无论写在哪个文件中，deny 规则都最优先，其次是 ask 规则，最后是 allow 规则。范围更窄的规则不会胜过更宽的规则，
    因此 allow 规则不能为 deny 规则开例外。
overruled_rule_does_nothing = { $rule } 不起作用，因为它匹配的内容全被 { $effect } 规则 { $winner } 覆盖了
overruled_rule_winner = 此规则胜出
overruled_rule_remove_or_narrow = 移除它，或缩小 { $effect } 规则的范围
