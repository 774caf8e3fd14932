tools_without = ohne
tools_none = Keine Tools.
tools_granted = { $count } { $count ->
    [one] Tool
   *[other] Tools
}
tools_inherited = von der Sitzung geerbt
tools_fewer_in_background = Er läuft im Hintergrund. Im Vordergrund hätte er { $count } { $count ->
    [one] Tool
   *[other] Tools
} mehr:
tools_more_in_foreground = Er läuft im Vordergrund und hat daher { $count } { $count ->
    [one] Tool
   *[other] Tools
} mehr als im Hintergrund:
