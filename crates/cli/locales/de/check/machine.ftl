machine_with_help = Hilfe: { $help }
