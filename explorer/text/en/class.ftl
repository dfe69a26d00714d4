section-join = Join a class
section-join-about = With the code that your teacher shows.
section-class = Start a class
section-class-about = Pupils join by a code, and you see them think.
page-join = Join a class
page-table = My table
my-class = My class
cancel = Cancel
class-code = Class code
your-name = First name or nickname
join = Join
join-about = Your teacher will see this name and your answers. Nothing else is kept.
place-lost = This device is no longer in the class. You can ask to join again.
request-number = Your number is { $n }
request-about = There is already a “{ $name }” in this class. If that is you, tell your teacher this number, and you will get your place back. If it is someone else, cancel and choose another name.
hello = Hello, { $name }!
class-wait = You are in. Whatever your teacher sends will open by itself.
class-over = The class is over for now. Your place is kept for next time.
leave-class = That is not me: leave the class
sit-at = Sit at table { $n }
paused = Eyes on your teacher
paused-about = Your work is kept, and will come back in a moment.
no-class-here = A live class needs a server, and this page has none. A teacher starts one with “python3 run.py app”, or from a Binder link. Progress codes work everywhere.
answer-sent = Sent. You can still change your answer.
send-answer = Send
send-marks =
    { $n ->
        [0] Send: it cannot move
        [one] Send this square
       *[other] Send these { $n } squares
    }
look-up = The class’s answers are on your teacher’s screen.
ask-class = Ask the class
ask-mark = Where can the ringed piece go?
ask-judge = Is this move legal?
ask-rule = Which rule forbids it?
ask-chance = What is the chance?
chance-of = For a chance, the event
compose-about = First, if you wish, click another piece to ring it, or a square to give it the star. With no star, one is chosen for you.
nothing-asked = No question is open.
back-to-question = Back to the question
poll-open = Show the answers
poll-tallied = Show the truth
poll-revealed = Finish
poll-drop = Withdraw the question
answered-count = Answers: { $n } of { $total }
right-count = Right: { $n } of { $total }
guess-count =
    { $n ->
        [one] { $n } guess
       *[other] { $n } guesses
    }
tally-count = Chosen { $n } ×
click-tally = Click a square to see which rule allows or forbids it.
show-guesses = Show the guesses
unguess = Take the last guess back
prompt-guesses =
    { $n ->
        [0] Click each square that someone suggests, once for each vote.
        [one] One guess so far. Click the next one.
       *[other] { $n } guesses so far. Click the next one.
    }
no-table = You are not at a table.
your-turn = Your turn!
you-are = You play
seat-computer = Computer
seat-free = Free seat
seat-here = { $name }
seat-away = { $name } (away)
seat-kept = Computer, for { $name }
leave-seat = Let the computer play for me
take-seat = Take my seat back
to-computer = Give to the computer
to-pupil = Give back
to-free = Free the seat
table-number = Table { $n }
turn-number = Turn { $n }
table-link = Link to this table
table-size = Players at each table
pair-class = Pair the class
invite-table = Invite by a link
tables-about = Tables play { $name }, with the board, rules and teams of your own game. The computer fills any seat left over.
clear-tables = Clear all the tables
clear-tables-sure = Their games will end, and cannot be brought back.
back-to-class = ‹ The class
nobody-watched = Choose a pupil or a table on the class’s page.
away = Not connected
mistake-count =
    { $n ->
        [one] One mistake here.
       *[other] { $n } mistakes here.
    }
new-name = New name
rename = Rename
remove-pupil = Remove from the class
remove-pupil-sure = This pupil’s name and answers will be erased, and cannot be brought back.
remove-for-good = Yes, for good
keep-it = No, keep
nobody-yet = Nobody has joined yet. Show the code under Invite.
grid-lesson = Lesson in the grid
most-missed = Rule broken by most pupils, in any work
none-yet = None yet
stuck-now = Stuck now
nobody = Nobody
key-passed = Right first time
key-here = Is here now
key-slipped = One mistake, and its rule
key-stuck = Stuck: two or more
click-a-name = Click a name to see that pupil’s board.
view-invite = Invite
view-grid = Progress
view-tables = Tables
view-manage = Export, end
send-what = Lesson to send
send-all = Send to everyone
send-position = Send this position
pause-all = Pause everyone
carry-on = Paused: carry on
hide-names = Hide names
here-count = { $n } of { $total } here
invite-address = Scan the QR code, or open this address:
invite-code = Press “Join a class”, and type:
other-addresses = If that address does not open, try: { $addresses }
no-network = This computer is on no network, so only its own browser can join.
lock-class = Lock the class
unlock-class = Unlock the class
class-is-locked = The class is locked: nobody new can join.
lock-about = While the class is locked, nobody new can join. Those who are in can always come back.
export-about = A spreadsheet with a row for each pupil. It can be opened again as a class, here or elsewhere.
end-class = End for today
end-about = Everything is kept. From the list of classes, you can then reopen this one, or delete it for good.
binder-class = Binder keeps nothing. This browser keeps a copy of the class, but Binder may next open at another address, where that copy is out of reach. So export the class before you leave.
request = { $name } is on another device, with number { $n }.
let-in = Let in
turn-away = Refuse
let-all-in = Let all { $n } in
live-class = A live class
start-about = Pupils join from their own devices with a short code. You see where each one is, send lessons, ask questions and start games.
start-class = Start a class
class-title = Name of the class (optional)
open-export = Open an exported class
kept-classes = Your classes
classes-kept = Only names and answers are kept, on the computer that runs the server.
reopen-class = Reopen
delete-class = Delete
delete-class-sure = Its names, answers and games will be erased, and cannot be brought back.
class-by-codes = Or collect progress codes
no-square = none
column-answer = Question { $n }: { $task }
column-right = Question { $n }: right (1) or wrong (0)
column-code = Progress code
column-reopen = Keep this column to reopen the class:
bad-not-teacher = Only the teacher can start or see a class. Open the teacher’s link, which the server printed when it started.
bad-class-code = No open class has this code. Check it against your teacher’s screen.
bad-wait = Too many wrong codes. Wait { $n } s, then try again.
bad-no-name = Type a first name or a nickname.
bad-name-taken = “{ $name }” is already in this class. Choose another name.
bad-class-locked = This class is locked. Ask your teacher to unlock it.
bad-not-in-class = This device is no longer in the class.
bad-class-holds =
    { $what ->
        [pupils] A class has at most { $limit } pupils.
        [lessons] A class has at most { $limit } lessons of your own. Start another class.
        [quizzes] A class has at most { $limit } quizzes. Start another class.
        [tables] A class has at most { $limit } tables. Clear them first.
       *[other] A class has at most { $limit } questions. Start another class.
    }
bad-many-classes = At most { $limit } classes are kept. Delete one first.
bad-poll-closed = Too late: this question is closed.
bad-one-answer = Choose one answer.
bad-no-table = That table is no longer there.
bad-table-full = That table has no free seat.
bad-not-your-turn = It is not your turn.
bad-nobody-to-seat = Everyone who is here is already at a table. To pair them anew, clear the tables first.
bad-not-a-class = This is not a class as it was exported: its last column is missing or has been changed.
bad-no-names = No column is headed “Name”.
bad-not-a-pupil = This row has nothing in the column that reopens the class. If it is not a pupil’s, delete it.
bad-nobody-here = No pupil is connected. Show the code under Invite.
bad-no-position = This page has no position to use, or it has a hidden hand. Open Play, and show the hand.
position-sent = Position sent ✓
send-lesson = Send the lesson to the class
request-refused = This device was not let in. Choose another name, or ask your teacher.
class-not-saved = The class is not being saved ({ $cause }). Carry on: the work is kept while the server runs, and will be saved as soon as the disk has room. To be safe, export it to a USB stick or another device.
class-damaged = In class { $code }, this could not be read, and is set aside: { $parts }. The rest is whole.
damaged-part =
    { $kind ->
        [pupils] pupil { $n }
        [polls] question { $n }
        [quizzes] quiz { $n }
        [tables] table { $n }
        [lessons] your lesson { $n }
       *[other] the class’s name, settings and own lessons
    }
bad-server-running =
    { $known ->
        [yes] Rules Explorer is already running, at { $address }
       *[no] Rules Explorer is already running
    } (it keeps its classes in { $folder }). Use that one, or stop it first.
bad-changes-lost = The last changes to the classes could not be written to { $name }: { $cause }.
key-helped = Right after a mistake or a hint
key-solved-earlier = Solved before first tries were recorded
back-to-task = Back to the class’s work
partly-count = Partly right: { $n }
column-credit = Question { $n }: the part that is right, from 0 to 1
reopen-copy = Reopen this browser’s copy
