machine_with_help = 帮助：{ $help }
