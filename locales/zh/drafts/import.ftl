draft_import_no_export = 这不是导出的工作区；要使用其中的内容，请把它拖到页面上
draft_import_incomplete = `{ $file }` 会被略去（{ $reason }）；要使用其中的内容，请把它拖到页面上
