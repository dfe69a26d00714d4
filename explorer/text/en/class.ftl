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
place-lost = This device has no place in the class now. Say who you are, or ask your teacher.
request-number = Your number is { $n }
request-about = Your teacher will let you in as “{ $name }”. Tell them this number.
hello = Hello, { $name }!
class-wait = You are in. Whatever your teacher sends will open by itself.
class-over = The class is over for now. Your place is kept for next time.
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
tally-count = Chosen { $n } ×
click-tally = Click a square to see which rule allows or forbids it.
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
seat-pupil = A pupil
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
table-size = Players at each table
pair-class = Pair the class
tables-about = Tables outside the league play the game that you have in Play, with its board, rules and teams.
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
stuck-now = Stuck now
nobody = Nobody
view-invite = Invite
view-grid = Progress
view-tables = Tables
view-manage = Finish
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
class-is-locked = Anyone new waits for you to let them in.
export-about = A spreadsheet of the results, with a row for each pupil.
end-class = End for today
end-about = Everything is kept, and this computer closes to the network. Next time, reopen the class.
request =
    { $name }, number { $n }: { $kind ->
        [new] a new name.
        [here] already here on another device.
       *[back] back, on a new device.
    }
let-in = Let in
turn-away = Refuse
let-in-instead = Let in, and erase what the other device did as { $name }
let-all-in = Let all { $n } in
live-class = A live class
start-about = Pupils join from their own devices with a short code. You see where each one is, send lessons, ask questions and start games.
start-class = Start a class
class-title = Name of the class (optional)
kept-classes = Your classes
classes-kept = Only names and answers are kept, on the computer that runs the server.
reopen-class = Reopen
delete-class = Delete
delete-class-sure = Its names, answers and games will be erased, and cannot be brought back.
class-by-codes = Progress codes
no-square = none
column-answer = Question { $n }: { $task }
bad-not-teacher = Only the teacher can start or see a class. Open the teacher’s link, which the server printed when it started.
bad-class-code = No open class has this code. Check it against your teacher’s screen.
bad-wait = Too many wrong codes. Wait { $n } s, then try again.
bad-no-name = Type a first name or a nickname.
bad-name-taken = “{ $name }” is already in this class. Choose another name.
bad-not-in-class = This device is no longer in the class.
bad-class-holds =
    { $what ->
        [pupils] A class has at most { $limit } pupils.
        [lessons] A class has at most { $limit } lessons of your own. Start another class.
        [quizzes] A class has at most { $limit } quizzes. Start another class.
        [rounds] A league has at most { $limit } rounds. Erase it first.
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
bad-not-a-class = This is not a class’s backup. A spreadsheet of results cannot be reopened: choose the file from “Save a backup”.
bad-no-names = No column is headed “Name”.
bad-not-a-pupil = This row has nothing in the column that reopens the class. If it is not a pupil’s, delete it.
bad-nobody-here = No pupil is connected. Show the code under Invite.
bad-no-position = This page has no position to use, or it has a hidden hand. Open Play, and show the hand.
position-sent = Position sent ✓
send-lesson = Send the lesson to the class
class-not-saved = The class is not being saved ({ $cause }). Carry on: the work is kept while the server runs, and saving is tried again every second. Save a backup to a USB stick or another device.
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
back-to-task = Back to the class’s work
partly-count = Partly right: { $n }
column-credit = Question { $n }: right, from 0 to 1
reopen-copy = Reopen this browser’s copy
who-are-you = Who are you?
are-you = Are you { $name }?
name-given = That is me
not-listed = My name is not here
brings-work = The work already done on this device is mine
made-up-name = Choose a made-up name
made-up-number = And a number
made-up-animals = Badger Beaver Bison Camel Cheetah Dolphin Eagle Falcon Fox Gecko Heron Koala Lemur Lynx Otter Owl Panda Penguin Puma Robin Seal Tiger Wolf Zebra
request-friends = Whoever showed you the code will let you in as “{ $name }”.
bad-already-here = { $name } is already here.
bad-many-waiting = Too many devices are waiting. Ask your teacher.
undo-arrival = That is not { $name }
undo-arrival-sure = The device will be asked again who is at it. What it did as { $name } since it came in will be erased.
show-names = Show names
pupil-pages = A page for each pupil
pupil-pages-about = To print: the pupil’s skills, and what to practise next.
save-backup = Save a backup
open-backup = Open a backup
backup-about = A file that opens as this class on any computer.
end-binder = It also saves a backup. Next time, open that file.
pupil-without-device = A pupil with no device, for games on paper
add-pupil = Add
column-place = League: place
column-points = League: points
league = A league
league-about = Each round pairs pupils with like scores who have not met. A win is a point.
tap-winner = For a game on paper, tap the winner.
next-round = Next round
round-number = Round { $n }
round-unfinished =
    { $n ->
        [one] One game has no winner yet. It will stop, with no point.
       *[other] { $n } games have no winner yet. They will stop, with no point.
    }
standings = Standings
on-paper = Play on paper
who-plays = Who plays the next round ({ $n })
other-tables = Other tables, and starting again
clear-league = Erase the league
clear-league-sure = Its rounds and points will be erased, and cannot be brought back.
who = Who
points = Points
starts = starts
match-over = Played
change-winner = Change
match-won = won against { $name }
match-lost = lost to { $name }
match-unfinished = unfinished, against { $name }
my-points =
    { $n ->
        [one] You have { $n } point in the league.
       *[other] You have { $n } points in the league.
    }
my-opponent = In this round you play: { $name }.
take-no-seat = Take no seat
friends-back = Back to the friends’ game
friends-over = This game has stopped.
friends-carry-on = Carry on with it
friends-end = End the game for everyone
league-game = Game for the next round
as-in-play = The board and rules in Play
give-win = Give the win
win-given = Your teacher has ended the game: { $name } wins.
table-stopped = Stopped: you have given the win.
