course_link_copied = { $is_local ->
    [true] Copied the lesson's link. It works only on this computer.
   *[false] Copied the lesson's link.
}
course_leave_presenter_view = Leave presenter view
course_reset_files = Reset the files
course_start_again = Start the lesson again
course_copy_link = Copy the lesson's link
course_to_playground = Open these files in the playground
course_more = More
course_files_were_reset = Reset the files.
course_start_again_detail = Also forgets your answers and hints.
