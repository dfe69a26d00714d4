untitled = Untitled lesson
solved-some = { $n } solved.
restore-named = This code is { $name }’s, and the name or the work on this page may be someone else’s. What should happen?
restore-unnamed = This code has no name, and the work on this page may be someone else’s. What should happen?
restore-instead = Keep only the code’s work
restore-merge = Both are mine: merge them
restore-cancel = Change nothing
open-files = Open files
class-size =
    { $n ->
        [one] { $n } pupil
       *[other] { $n } pupils
    }
class-begun = begun by { $n }.
class-finished = begun by { $n }, finished by { $finished }.
class-doubtful = Codes that disagree were added together for { $names }. If two pupils share a name, change one.
other-rules = The other rules missed
stopped-at = stopped at level { $n }
column-solved =
    { $title }: levels solved{ $n ->
        [0] { "" }
       *[other] , of { $n }
    }
column-stop = { $title }: stopped at level
