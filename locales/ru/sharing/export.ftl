export_json = Экспорт JSON
export_zip = Экспорт zip
