embed_unknown_panel = `show={ $panel }` names nothing: it takes `{ $file }` or a panel, which is one of { $panels }
embed_failure = This embed cannot be shown
embed_failure_advice = The page that holds it needs mending.
embed_reset = Reset
embed_open = Open in the playground
embed_was_reset = Reset the embed.
