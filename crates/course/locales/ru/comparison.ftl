comparison_needs_key = здесь нужен один из ключей { $keys }
comparison_and_more = { $named } и ещё { $count }
