access_change_by_route = { $level }, { $route }
access_change_with = { $label }, mit { FORM($what, "dative") }
access_change_in_mode = { $label }, im Modus `{ $mode }`
access_change_with_new_code = { $label }, mit mehr ausgeführtem Code
