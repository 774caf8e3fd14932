plugins_not_given = sein Plugin ist weder installiert noch mit `--plugin-dir` angegeben
plugins_not_enabled = `enabledPlugins` schaltet `{ $id }` nicht ein
plugins_replaced = das gleichnamige Plugin in `{ $root }` ersetzt sein Plugin
plugins_broken = sein Plugin fällt aus: { CAPITAL($reason) }
