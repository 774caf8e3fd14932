overruled_rule_summary = An allow or ask rule does nothing, because a stronger rule matches all that it does.
overruled_rule_explanation =
    Deny rules come first, then ask rules, then allow rules, whichever files they are in. A narrower rule does not win
    over a wider one, so an allow rule cannot make an exception to a deny rule.

# $effect is "ask" or "deny".
overruled_rule_does_nothing = { $rule } does nothing, because the { $effect } rule { $winner } matches all that it does
# The label of a related place.
overruled_rule_winner = this rule wins
overruled_rule_remove_or_narrow = remove it, or narrow the { $effect } rule
