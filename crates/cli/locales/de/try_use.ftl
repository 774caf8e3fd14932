try_nothing_named = nennen Sie einen Befehl, einen Pfad oder ein Tool zum Testen
try_unquoted = `{ $path }` gibt es nicht; setzen Sie den ganzen Befehl in Anführungszeichen
