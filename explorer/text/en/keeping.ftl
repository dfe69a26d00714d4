work-kept = This browser keeps your work, though an iPad or Safari forgets it after a week away. A saved game carries its board, rules and seats, so it opens anywhere.
work-resumed = Your work is as you left it.
work-blocked = This browser does not let the explorer keep your work. Download it before you close the page.
work-full = This browser’s storage is full, so your latest work is not kept. Download it before you close the page.
work-unreadable = Some of the work that this browser kept could not be opened. It has been set aside.
start-afresh = Start afresh
other-tabs = Work left in other tabs
dismiss = OK
undo-removed = Removed.
bring-back = Bring it back
other-lines = Other lines:
connection-lost = The explorer is not answering. Trying again…
reload = Reload the page
bad-long-branches = A saved game holds at most { $n } branches, with { $limit } throws, draws and moves between them. Download the position instead.
lab-continue = Continue
lab-earlier = Earlier results, with other settings
lab-played = { $board }, { $n } players ({ $players }), seed { $seed }.
earlier-game = Game: { $about }.
work-erased = All the work in this browser is erased.
erase-question = Erase all of this from this browser? It cannot be undone.
erase-nothing = Start afresh? Only your name and settings would be erased.
erase-all = Erase everything
erase-levels =
    { $n ->
        [one] one level solved
       *[other] { $n } levels solved
    }
erase-games =
    { $n ->
        [one] one game
       *[other] { $n } games
    }
erase-lesson =
    { $n ->
        [one] your lesson, with one level
       *[other] your lesson, with { $n } levels
    }
erase-positions =
    { $n ->
        [one] a position that you set up
       *[other] { $n } positions that you set up
    }
erase-boards =
    { $n ->
        [one] a board of your own
       *[other] { $n } boards of your own
    }
erase-results =
    { $n ->
        [one] one result in the lab
       *[other] { $n } results in the lab
    }
erase-tabs =
    { $n ->
        [one] the work left in one other tab
       *[other] the work left in { $n } other tabs
    }
erase-rules = your house rules
erase-pupils = pupils’ names and progress codes
erase-leaves-class = This device will also leave the class { $code }. Your teacher keeps your results there.
erase-keeps-class = This page will stop showing the class { $code }. The class and its results stay: open it again in Teach, Class.
erase-quizzes =
    { $n ->
        [one] your answers to one quiz
       *[other] your answers to { $n } quizzes
    }
erase-classes =
    { $n ->
        [one] the copy of a class
       *[other] the copies of { $n } classes
    }
erase-others =
    { $n ->
        [one] the progress of one other pupil
       *[other] the progress of { $n } other pupils
    }
set-aside = Set aside
earlier-analysis = From Explore: { $about }.
