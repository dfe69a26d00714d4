class-guide-title = A live class
class-guide-setup-title = Setting up, once
class-guide-setup =
    Install Python 3.11 or later on the projector’s computer.
    Download Rules Explorer, unpack it, and open a terminal in its folder.
    Type `python3 run.py app` (on Windows, `py run.py app`). The first time, it needs the internet.
    Your browser opens by the teacher’s link, which is your key. Keep the terminal open, and off the projector.
    In Teach, start a class, and try its code on a pupil’s device. If asked, let Python accept connections.
class-guide-binder-title = With nothing to install
class-guide-binder = Open the project’s Binder or JupyterHub link, then Teach. This also serves where the network keeps devices apart. On Binder, pupils choose made-up names, and ending the class saves a backup to open next time. The public Binder is untested.
class-guide-run-title = During the period
class-guide-run =
    Today: follow this week’s steps.
    Invite: project the code. From the second week, pupils tap their name; a new device waits for you to let it in. Click a name to undo a wrong tap, rename or remove.
    Progress: each pupil’s skills, and who is stuck. Names stay hidden until you ask. Click a row to see that pupil’s board.
    Explore: from any board, Ask the class. Show the answers, let pupils argue, then Show the truth.
    Quiz: check its skills, and send it. Then send practice on the skill to teach again.
    Tables: Next round pairs the league. For games on paper, tap the winner.
    Finish: save the results or a backup, then End for today.
class-guide-trouble-title = If something goes wrong
class-guide-trouble = If your computer stops, type the command again: the pages come back by themselves.
class-guide-kept-title = What is kept, and where
class-guide-kept = Names, answers and games, in `classes.sqlite`, on your computer alone: in `~/.local/share/rules-explorer` on Linux, `~/Library/Application Support/rules-explorer` on macOS, or `%LOCALAPPDATA%\rules-explorer` on Windows. A copy of it is a backup of every class. Each device also keeps its pupils’ progress. The room’s connection is not encrypted, so pupils give only a first name.
