check_unsafe_fixes_alone = --unsafe-fixes needs --fix or --diff
