export_json = JSON-Export
export_zip = ZIP-Export
