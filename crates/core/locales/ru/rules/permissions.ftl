permissions_rewrite = Написать { $rule }
permissions_write = напишите { $rule }
