section-home = Home
section-check = Check a move
section-learn = Learn
section-play = Play
section-explore = Explore
section-teach = Teach
section-check-about = Is it allowed? Set up the board, and ask.
section-play-about = Against the computer, or with friends.
about = { $name } is a race: be the first to bring all your pieces home.
page-learn = Course
page-practice = Practice
page-rulebook = Rulebook
page-progress = My progress
page-play = Game
page-new = New game
page-house = House rules
page-files = Save, open
page-odds = Rolls
page-coach = Moves
page-review = Review
page-lab = Lab
page-lesson = Lesson
page-print = Print
page-class = Class
page-board = Board
projector = Projector
whole-explorer = Leave the lesson
advanced = Advanced
menu = Menu
share = Share
failure = Something went wrong inside the explorer ({ $cause }). Your game is unchanged.
page-lacking = This page has nothing to show for this game.
binder-forgets = Binder stops after 10 idle minutes, and may come back without your work.
keep-work = Download my work
board-keys = The board. Arrow keys move from square to square, N and P to the next or previous piece or lit square, and Enter clicks.
timeline = Timeline
note-lit = reachable with { $n }
note-marked = marked
as-text = Position and moves as text
first-moves = These are the first { $n }. Choose a piece to see its own.
choose-way =
    { $n ->
        [one] Make this move?
       *[other] Which move?
    }
other-ways =
    (and { $n ->
        [one] { $n } other way
       *[other] { $n } other ways
    })
then-rest = Another piece then moves { $n }.
to-play = { $player } to play
home-count = { $player }: { $n } of { $total } home
show-hand = Show my hand
reveal = Reveal
resume = Continue
back = ‹ Back
forward = Forward ›
undo = Take back
prompt-second = Now play the { $n } with another piece.
prompt-none = That one cannot move. Click a square to learn why, or choose again.
prompt-predict = Click a piece, then each square that someone says it can reach.
prompt-may-discard = Play, or pass.
board = Board
players = Players
teams = Teams
team-count =
    { $n ->
        [0] No teams
       *[other] { $n } teams
    }
preset = Rules
seat-person = Person
seat-random = Computer: easy
seat-greedy = Computer: medium
seat-coach = Computer: coach
seed = Seed
seed-optional = Seed, to repeat the same luck (optional)
start-game = Start the game
sheet-rules = The rules are those of the sheet.
house-about = Set the rules of your own table. The game, rulebook, exercises, sheets and lab will all follow them.
download = Download
open = Open
open-file = Open a file
copy = Copy
nothing-kept = Nothing is kept once this page closes. A saved game carries its board and rules, so it opens anywhere.
save-game = Download the game
save-position = Download the position
paste-code = Or paste a share code
open-code = Open the code
branch =
    After { $n ->
        [one] { $n } turn
       *[other] { $n } turns
    }:
share-what = What to share
share-host = Where it opens
share-position = This position
share-game = The whole game
share-lesson = The course
share-stage = Stage: { $name }
share-home = The home page
share-own = My lesson
host-site = This app, or a site
host-binder = Binder
host-hub = JupyterHub
address = Address
address-binder = Address of the public repository
share-code = Share code
share-link = Link
qr-code = QR code of the link
no-qr = This link is too long for a QR code.
local-link = This address works only on this computer. For a class, put the site’s or the room’s address above.
right = Right!
wrong = Not quite.
goal-missed = That move is allowed, but it is not what was asked.
marks-missing =
    { $n ->
        [one] One more can be reached.
       *[other] { $n } more can be reached.
    }
next = Next
check = Check
retry = Try again
hint = Hint
level-number = Level { $n }
level-done = Level { $n }, solved
solved-count = { $n } of { $total } solved.
stage-done = Stage complete!
all-stages = All stages
back-to-course = Back to the course
rule = Rule
another = Another example
exercise-number = Exercise { $seed }, on the board and rules of your game.
try-it = The board is live: click to try other moves.
no-rule-found = No rule has those words.
search-rules = Search the rules
name = Name
progress-code = Your progress code
progress-about = Give it to your teacher, or enter it on another computer. Keep a copy: an iPad or Safari forgets your work after a week away.
paste-progress = A code from last time
restore = Restore my progress
any-opponent = Any opponent
threat-by = Threat from
about-reach = The map gives the chance of being able to land on each square. Click one to see why.
about-threat = The map gives the chance that a piece of yours there can be hit before your next turn; on an opponent’s square, once you have sent that piece back. Blank: safe. ✕: you cannot land there. Click a square to see why.
pieces-reach = Chance to hit each opponent:
pieces-threat = Your pieces at risk:
no-threat = none.
every-square = Every square
follow = Play this
working = Working…
assumes-solver = Exact to the digits shown: dynamic programming with fair dice, and no sampling.
lab-about = New games like yours ({ $board }, { $n } players). Change them in Play.
games = Games
max-turns = Stop a game after (turns)
alternate = Rotate the seats
strategies = Strategy
strategy-random = Random
strategy-greedy = Greedy
strategy-coach = Coach
run = Simulate
stopped-early = Stopped before the answer was ready.
stop = Stop
export-csv = Export CSV
first-player = First player
lab-count = { $n } of { $total } games played; { $unfinished } stopped unfinished at { $limit } turns.
lab-length = Mean length: { $turns } turns
lab-bin = { $low } to { $high } turns: { $n }
lab-wins = Share of wins
lab-turns = Turns
assumes-lab = Estimates from finished games. Brackets, whiskers and the grey band are 95% confidence intervals; the dashed line is an even share. A throw or a card is one turn.
column-measure = Measure
column-item = Item
column-count = Count
column-value = Estimate
column-low = Low (95%)
column-high = High (95%)
unfinished = Unfinished at this many turns
wins = Wins
mean-length = Mean length
length = Games of this length
compare-with = Compare your rules with
compare-nothing = Nothing: only my rules
this-table = Your rules
no-difference = No position was found where the moves differ. The change may still show over whole games.
may-pass = The player may pass or discard.
length-change = The change moves the mean length by { $change } ± { $margin } turns.
length-same = No clear effect on the length: { $change } ± { $margin } turns.
editor-about = Click or drag to place pieces. Press Done to ask about a move.
ruling-yes = Allowed.
place = Place
turn = To play
put-back = Send to the start
clear-board = All to the start
play-from-here = Play from here
make-level = Make a level
question = Question
kind-land = Land on the star
kind-capture = Send an opponent back
kind-turn = Play a legal turn
kind-win = Win
kind-mark = Mark where a piece can go
kind-judge = Is this move legal?
kind-rule = Which rule forbids it?
using = With which die or card
any-means = Any
caption = A sentence or two for the pupil
add-level = Add to my lesson
level-added =
    Added. Your lesson has { $n ->
        [one] { $n } level
       *[other] { $n } levels
    }.
lesson-title = Title of the lesson
new-level = Set up a position
lesson-empty = Set up a position and make a level of it. It will appear here.
try-lesson = Try the lesson
move-up = Move up
remove = Remove
print-about = Each sheet downloads as one file, for your game’s board and rules. Open it and print on A4.
sheet-card = Rule card
sheet-kit = Table kit: board, counters and rule card
sheet-guide = Teacher’s guide
worksheets = Worksheets, with answer keys
mixed-rules = Mixed
exercises = Exercises
pupil-names = Pupils’ names, one to a line (optional)
different-sheets = A different sheet for each pupil
make-worksheets = Download the worksheets
paste-class = Paste the class’s progress codes, one pupil to a line
class-about = The codes are kept in this browser, until you start afresh.
pupil-number = Pupil { $n }
out-of = { $n } of { $total }
graph-about = This board is a free-form graph: it can be played and exported, but not painted.
blank-board = Wipe
use-board = Play on this board
not-playable =
    Not playable yet: { $n ->
        [one] { $n } fault
       *[other] { $n } faults
    }.
format = Format
format-board = Board file
format-csv = CSV grid
format-json = JSON graph
format-graphml = GraphML
ask-about-other = Why not with:
ask-about-one = Why not with: { $name }
house-rules-apply = House rules apply
save-level = Save the changes
edit-level = Edit
new-lesson = New lesson
lesson-opened =
    { $n ->
        [one] The file holds “{ $title }”, with one level.
       *[other] The file holds “{ $title }”, with { $n } levels.
    }
lesson-at-risk =
    { $n ->
        [one] The lesson that you are making has one level, which would be erased.
       *[other] The lesson that you are making has { $n } levels, which would be erased.
    }
lesson-replace = Replace my lesson
lesson-erase = Erase my lesson
lesson-extend = Add its levels to mine
lesson-download-first = Download mine first
share-this-lesson = This lesson
board-for = Players on the printed board
lab-ask-first = Does the first player win more often?
lab-ask-plan = Does a simple plan beat playing at random?
lab-ask-rule = Does a house rule change the game?
lab-own = Your own experiment
lab-verdict-more = Yes.
lab-verdict-less = No: less often.
lab-verdict-unclear = Too close to call.
lab-answer-first = With everyone rushing for home, the side that started won { $share } of the games. With no advantage it would be { $fair }.
lab-answer-plan = The side that rushed for home won { $share } of the games. By luck alone it would be { $fair }.
first-sheet-number = Sheet number
ruling-no = Not allowed.
automatic = Play by itself
