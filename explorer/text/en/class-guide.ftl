class-guide-title = A live class
class-guide-setup-title = Setting up, once
class-guide-setup =
    Install Python 3.11 or later, from python.org, on the computer that is joined to the projector.
    Download Rules Explorer, unpack it, and open a terminal in its folder.
    Type `python3 run.py app` (on Windows, `py run.py app`). The first time, it needs the internet and a few minutes; after that, neither.
    Your browser opens by the teacher’s link. That link is your key, and is also written in the terminal: keep the terminal open, and off the projector.
    In Teach, press Start a class, and try the code on one pupil’s device, on the same network. If the computer asks whether Python may accept connections, say yes. Some school networks keep devices apart: then use Binder.
class-guide-binder-title = With nothing to install
class-guide-binder = Open the project’s Binder or JupyterHub link, then Teach, Start a class. Give pupils only the QR code or the address on that page. On Binder, pupils’ names and answers pass through that service: use first names or nicknames. It ends a session after about six hours, an hour of processor time, or ten minutes with no page open, and keeps nothing: export the class before you leave. This has not been run on the public Binder service.
class-guide-run-title = During the period
class-guide-run =
    Invite: project the code. Pupils join with a first name or a nickname. Lock the class when all are in.
    Send to everyone: a stage of a course, or your own lesson. From any board, Send this position.
    Progress: a row for each pupil, with ✓ for right first time, (✓) after help, and red where one is stuck. Hide names before you project it. Click a name to see that pupil’s board, or to rename or remove the pupil. Pause everyone when you want their eyes.
    Ask the class: from any board, choose a question. Answers pile up unseen. Show the answers, let pupils argue, then Show the truth. Click a popular wrong square to read the rule that forbids it.
    Quiz: each pupil gets questions of their own, with one try each. It names the rule to teach again, and sends practice on it.
    Tables: Pair the class, or Invite by a link. Each pupil sees only their own cards, and you see none. Click a table to watch it, or to give an empty seat to the computer.
    Export, end: press Export CSV, then End for today. Next time, press Reopen: the code is the same.
class-guide-trouble-title = If something goes wrong
class-guide-trouble = After a reload or a sleep, a pupil is back in place. On another device, or an iPad after a week away, the pupil types the same name and gets a number, which you see too: press Let in. If your computer stops, type the command again; the pages come back by themselves, with every answer that was sent.
class-guide-kept-title = What is kept, and where
class-guide-kept = The names as typed, the levels tried and solved, the rules missed, the answers to your questions and the moves at the tables, with your lessons and questions. There is no account, address or time of day for any pupil. On your own computer, nothing goes to another service: it is all in the file `classes.sqlite`, in your folder `~/.local/share/rules-explorer` on Linux, `~/Library/Application Support/rules-explorer` on macOS, or `%LOCALAPPDATA%\rules-explorer` on Windows. To back it up, stop the app and copy that file. Delete, in the list of classes, erases a class for good, and Remove from the class erases one pupil. The room’s connection is not encrypted, so prefer first names or nicknames.
