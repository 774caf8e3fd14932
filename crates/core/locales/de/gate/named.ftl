named_in_tools = { FORM() ->
    [dative] der Liste `tools` von `{ $agent }`
   *[other] die Liste `tools` von `{ $agent }`
}
