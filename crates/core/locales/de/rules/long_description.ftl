long_description_summary = Eine Beschreibung ist so lang, dass sie jede Anfrage um viele Token verlängert.
long_description_explanation =
    Jede Beschreibung wird mit jeder Anfrage der Hauptkonversation gesendet, ein Prompt aber nur, wenn sein Agent läuft.
    Sagen Sie in wenigen Sätzen, wann Claude den Agenten verwenden soll, und verlagern Sie den Rest in den Prompt.
long_description_cost = diese Beschreibung verlängert jede Anfrage der Hauptkonversation um etwa { $tokens } Token
long_description_help = sagen Sie, wann zu delegieren ist, und verlagern Sie die Details in den Prompt
