# The title of a fix.
permissions_rewrite = Write { $rule }
permissions_write = write { $rule }
