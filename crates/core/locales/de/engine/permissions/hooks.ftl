hook_for_every_tool = { FORM() ->
    [dative] einem `{ $event }`-Hook für jedes Tool
    [accusative] einen `{ $event }`-Hook für jedes Tool
   *[other] ein `{ $event }`-Hook für jedes Tool
}
hook_for_event = { FORM() ->
    [dative] einem `{ $event }`-Hook
    [accusative] einen `{ $event }`-Hook
   *[other] ein `{ $event }`-Hook
}
hook_for_uses = { FORM() ->
    [dative] einem `{ $event }`-Hook für { $uses }
    [accusative] einen `{ $event }`-Hook für { $uses }
   *[other] ein `{ $event }`-Hook für { $uses }
}
hooks_off_by_switch = { $origin } schaltet Hooks ab
hooks_off_managed_only = { $origin } lässt nur die von einem Administrator gewählten Hooks zu
hooks_off_untrusted = der Ordner gilt nicht als vertrauenswürdig
