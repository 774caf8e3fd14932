field_in_prompt_summary = Ein Feld steht direkt unter dem schließenden `---` und ist dort nur Teil des Prompts.
field_in_prompt_explanation =
    Nur die Zeilen zwischen den beiden `---` sind Felder. Darunter ist `tools: Read` bloß ein Satz des Prompts. Das
    Modell kann sich daran halten oder nicht, und der Agent hat weiterhin alle Tools.
field_in_prompt_below_fence = `{ $key }` steht unter dem schließenden `---` und ist nur Teil des { $frees_tools ->
    [true] Prompts, daher erhält dieser Agent alle Tools
   *[false] Prompts
}
field_in_prompt_help = verschieben Sie es über diese Zeile
field_in_prompt_move = Ins Frontmatter verschieben
