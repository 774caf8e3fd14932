# $marks is such as "[1][2]".
footnotes_marked = { $answer } { $marks }
