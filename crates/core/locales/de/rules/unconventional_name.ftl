unconventional_name_summary = Ein Name besteht nicht aus Kleinbuchstaben und Bindestrichen.
unconventional_name_explanation =
    Fast jeder Name wird geladen, in jeder Schrift. Aber einer mit Leerzeichen, Großbuchstaben oder Satzzeichen ist
    umständlich in einer `@`-Erwähnung, nach `--agent` und in einer deny-Regel, wo er exakt stimmen muss.
unconventional_name_awkward = { $name } wird geladen, ist aber in einer Erwähnung oder Regel umständlich zu tippen
unconventional_name_convention = üblich wäre { $name }
