permissions_rewrite = { $rule } schreiben
permissions_write = schreiben Sie { $rule }
