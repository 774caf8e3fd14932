footnotes_marked = { $answer } { $marks }
