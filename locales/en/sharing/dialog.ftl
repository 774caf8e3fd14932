share_button = Share
share_title = Share
share_local = Others cannot open this link: it points to this computer. Send a file, or share from a hosted copy.
share_as_file = Or send it as a file
share_link_holds = The link itself holds the agents, their prompts and every permission rule; nothing is uploaded.
share_without_prompts = Leave out the prompts
share_without_prompts_about = The link gets shorter, and gives the same answers.
share_too_large = This is too large: { $cause }. Leave out the prompts, or send a file.
share_too_long_for_chat = Chat tools often cut off a link past 2,000. Leave out the prompts, or send a file.
# $digits is the count, written as the next entry says.
share_length = { $count ->
    [one] { $digits } character.
   *[other] { $digits } characters.
}
# A number of 1,000 or more. $rest is its last three digits.
share_thousands = { $thousands },{ $rest }
share_caption = Caption, if you want one
share_caption_placeholder = What should the reader notice?
