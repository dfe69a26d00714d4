untitled = Untitled lesson
solved-some = { $n } solved.
restore-named = This code is { $name }’s, and the name or the work on this page may be someone else’s. What should happen?
restore-unnamed = This code has no name, and the work on this page may be someone else’s. What should happen?
restore-instead = Change to the code’s pupil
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
levels-solved = { $title }, levels solved: { $told }
stopped-at = stopped at level { $n }
column-solved =
    { $title }: levels solved{ $n ->
        [0] { "" }
       *[other] , of { $n }
    }
column-stop = { $title }: stopped at level
change-pupil = I am someone else
progress-qr = Show it as a QR code
first-time-count = { $n } right first time.
first-and-helped = { $n } right first time, { $helped } after help
column-first-time = { $title }: right first time
column-after-help = { $title }: right after help
column-check = To check
no-name = No name
name-at-lines =
    { $n ->
        [one] { $name } (line { $lines })
       *[other] { $name } (lines { $lines })
    }
remark-unsure-name = This name was taken from the words near the code: check it.
remark-merged = { $n } codes were added together, because they have the same name.
remark-disagree = { $n } codes that disagree were added together, because they have the same name. They may be different pupils’.
remark-alike = Kept apart from { $names }, who may be the same pupil.
same-pupil-as = The same pupil as
part-codes = These are different pupils
correction-done = Done
click-to-correct = Click a name to rename, merge or part.
open-list = Open a class list
sheets-for =
    { $n ->
        [one] A sheet for { $n } pupil:
       *[other] Sheets for { $n } pupils:
    }
lines-left-out =
    { $n ->
        [one] Line { $lines } is a heading, or has no name: it gets no sheet.
       *[other] Lines { $lines } are headings, or have no name: they get no sheet.
    }
bad-tick-columns = Tick the columns that hold the name. No other is printed.
bad-which-columns = Say which columns hold the name, as in --columns 1,2. No other is printed. The columns are { $columns }.
bad-open-quote = A quotation mark in this row is not closed, or is followed by more text.
bad-no-pupils = This list has no name in it.
partly-right = Partly right.
marks-found =
    { $total ->
        [one] You found the square.
       *[other] You found { $n } of the { $total } squares.
    }
marks-wrong =
    { $n ->
        [one] One mark is wrong.
       *[other] { $n } marks are wrong.
    }
skill = Skill
skill-chance = Probability
skills-of = Skills of
standing = How it stands
standing-not-met = not met
standing-shaky = shaky
standing-secure = secure
skills-about = A skill is secure when its last two questions were right at the first try, with no hint.
key-outside = * Done outside the class.
from-outside = { $what } (outside the class)
some-from-outside = { $what } ({ $n } outside the class)
column-outside = { $title }: solved outside the class
levels-head =
    { $title }: levels{ $n ->
        [0] { "" }
       *[other] , of { $n }
    }
practise-next = To practise next
work-so-far = My work so far
