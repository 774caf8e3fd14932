overruled_rule_summary = Правило allow или ask не действует, так как более сильное правило охватывает всё то же.
overruled_rule_explanation =
    Сначала применяются правила deny, затем ask, затем allow, в каких бы файлах они ни стояли. Более узкое правило не
    побеждает более широкое, поэтому правило allow не может сделать исключение из правила deny.
overruled_rule_does_nothing = { $rule } не действует, так как правило { $effect } { $winner } охватывает всё то же
overruled_rule_winner = побеждает это правило
overruled_rule_remove_or_narrow = удалите его или сузьте правило { $effect }
