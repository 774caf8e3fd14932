## Each completes "because …".

framing_utf16 = it is saved as UTF-16, not UTF-8
framing_cr_line_ends = its lines end in CR alone
framing_byte_order_mark = it starts with a byte-order mark, which this release does not pass over
framing_text_above = something stands above the opening `---`
framing_bad_opening = its first line is not exactly `---`
framing_unclosed = no second `---` closes the frontmatter
framing_absent = it does not begin with frontmatter between `---` lines
