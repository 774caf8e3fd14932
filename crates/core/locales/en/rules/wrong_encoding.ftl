wrong_encoding_summary = A file is not UTF-8 with LF or CRLF line ends.
wrong_encoding_explanation =
    Claude Code reads every file as UTF-8. It finds no frontmatter in a UTF-16 file, which is what `>` writes in Windows
    PowerShell, or in a file whose lines end in CR alone. A file in an encoding such as Windows-1252 or GBK loads, but
    each character that is not ASCII becomes `�`.

wrong_encoding_save_without_mark = save it as UTF-8 without the mark, or use Claude Code { $since } or later
wrong_encoding_fix_mark = Remove the byte-order mark
wrong_encoding_save_as_utf8 = save it as UTF-8
wrong_encoding_fix_utf8 = Convert to UTF-8
wrong_encoding_save_with_lf = save it with LF or CRLF line ends
wrong_encoding_fix_lf = Convert the line ends to LF
wrong_encoding_not_utf8 = this file is not UTF-8, so Claude Code reads some of its characters as `�`
wrong_encoding_name_encoding =
    its bytes do not tell which encoding it has: open it in an editor that shows it rightly and save it as UTF-8, or
    name the encoding, as in `iconv -f WINDOWS-1250 -t UTF-8`
wrong_encoding_lone_cr = a line ends in CR alone here, which editors treat in different ways
wrong_encoding_end_like_others = end it as the file's other lines end
wrong_encoding_fix_line_ends = Convert the line ends
