# `$effect` is the key of the list that has the rule: allow, ask or deny.
policy_rule = the { $effect } rule { $rule }
