fixes_unsafe = { $title } (unsafe: check the result)
fixes_all = Make all of whichagent's safe fixes
