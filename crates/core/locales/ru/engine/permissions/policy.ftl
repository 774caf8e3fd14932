policy_rule = правило { $effect } { $rule }
