export_json = Export JSON
export_zip = Export zip
