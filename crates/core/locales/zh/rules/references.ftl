references_cause = 原因在此
references_write = 应写成 { $name }
references_fix_change = 改为 { $name }
