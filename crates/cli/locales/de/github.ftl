github_more = GitHub zeigt { $shown } Annotationen je Stufe, daher { $more ->
    [one] steht
   *[other] stehen
} { $more } weitere nur in diesem Log.
