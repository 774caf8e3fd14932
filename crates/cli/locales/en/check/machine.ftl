machine_with_help = help: { $help }
