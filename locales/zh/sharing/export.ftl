export_json = 导出 JSON
export_zip = 导出 zip
