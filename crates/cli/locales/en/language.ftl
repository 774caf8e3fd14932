language_flag = The language to speak: `en`, `de`, `ru` or `zh`; the default is `WHICHAGENT_LANG`, else English. JSON
    stays English
language_unknown = write { $tags }
