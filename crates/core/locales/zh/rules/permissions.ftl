permissions_rewrite = 改写为 { $rule }
permissions_write = 写作 { $rule }
