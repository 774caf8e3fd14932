policy_rule = { FORM() ->
    [dative] der { $effect }-Regel { $rule }
   *[other] die { $effect }-Regel { $rule }
}
