overruled_rule_summary = Eine allow- oder ask-Regel bewirkt nichts, weil eine stärkere Regel alle ihre Fälle abdeckt.
overruled_rule_explanation =
    Zuerst gelten deny-Regeln, dann ask-Regeln, dann allow-Regeln, egal in welcher Datei sie stehen. Eine engere Regel
    gewinnt nicht gegen eine weitere, daher kann eine allow-Regel keine Ausnahme von einer deny-Regel machen.
overruled_rule_does_nothing = { $rule } bewirkt nichts, weil die { $effect }-Regel { $winner } alle ihre Fälle abdeckt
overruled_rule_winner = diese Regel gewinnt
overruled_rule_remove_or_narrow = entfernen Sie sie oder fassen Sie die { $effect }-Regel enger
