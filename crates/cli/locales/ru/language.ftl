language_flag =
    Язык вывода: `en`, `de`, `ru` или `zh`; по умолчанию — `WHICHAGENT_LANG`, иначе английский. JSON остаётся на
    английском
language_unknown = напишите { $tags }
