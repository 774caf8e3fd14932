references_cause = причина здесь
references_write = напишите { $name }
references_fix_change = Заменить на { $name }
