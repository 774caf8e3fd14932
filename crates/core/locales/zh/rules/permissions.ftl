permissions_rewrite = 改写为 { $rule }
permissions_write = 应写成 { $rule }
