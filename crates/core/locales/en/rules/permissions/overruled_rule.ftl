overruled_rule_summary = An allow or ask rule does nothing, because a stronger rule matches all that it does.
overruled_rule_explanation =
    Deny rules come first, then ask rules, then allow rules, whichever files they are in. A narrower rule does not win
    over a wider one, so an allow rule cannot make an exception to a deny rule.
