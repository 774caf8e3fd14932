splitter_label = { $pane ->
    [Files] Size of Files
    [Result] Size of Result
   *[Problems] Size of Problems
}
splitter_title = Drag to resize. { $pane ->
    [Files] { $is_collapsed ->
        [true] Double-click to show Files.
       *[false] Double-click to hide Files.
    }
    [Result] { $is_collapsed ->
        [true] Double-click to show Result.
       *[false] Double-click to hide Result.
    }
   *[Problems] { $is_collapsed ->
        [true] Double-click to show Problems.
       *[false] Double-click to hide Problems.
    }
}
