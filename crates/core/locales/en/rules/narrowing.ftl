narrowing_title = Write this `tools` line
