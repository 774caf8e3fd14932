policy_rule = { $effect } 规则 { $rule }
