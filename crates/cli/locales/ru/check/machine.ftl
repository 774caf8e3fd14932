machine_with_help = подсказка: { $help }
