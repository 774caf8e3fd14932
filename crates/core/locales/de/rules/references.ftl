references_cause = hier liegt die Ursache
references_write = schreiben Sie { $name }
references_fix_change = In { $name } ändern
