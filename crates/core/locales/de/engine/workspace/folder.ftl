folder_opened = { FORM() ->
    [dative] Ihrem Ordner `{ $name }`
    [accusative] Ihren Ordner `{ $name }`
   *[other] Ihr Ordner `{ $name }`
}
folder_loose = { FORM() ->
    [dative] dem Herkunftsordner Ihrer Dateien
    [accusative] den Herkunftsordner Ihrer Dateien
   *[other] der Herkunftsordner Ihrer Dateien
}
folder_project = { FORM() ->
    [dative] der Wurzel Ihres Repositorys
   *[other] die Wurzel Ihres Repositorys
}
folder_home = { FORM() ->
    [dative] Ihrem Home-Ordner
    [accusative] Ihren Home-Ordner
   *[other] Ihr Home-Ordner
}
folder_managed = { FORM() ->
    [dative] dem Ordner Ihrer verwalteten Einstellungen
    [accusative] den Ordner Ihrer verwalteten Einstellungen
   *[other] der Ordner Ihrer verwalteten Einstellungen
}
folder_other = { FORM() ->
    [dative] einem eigenen Ordner für `{ $name }`
    [accusative] einen eigenen Ordner für `{ $name }`
   *[other] ein eigener Ordner für `{ $name }`
}
