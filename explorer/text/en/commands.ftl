answer-hand =
    { $n ->
        [0] No card can be played.
       *[other] Playable: { $cards }.
    } { $discard ->
        [1] The player may discard.
       *[0] The player must play.
    }
answer-outcomes =
    { $n ->
        [0] { $player } has no legal move.
        [one] { $player } has one outcome:
       *[other] { $player } has { $n } distinct outcomes:
    }
assumes-intervals = Estimates from finished games, with 95% confidence intervals.
app-running = Rules Explorer is at { $address } (Ctrl-C stops it).
room-full = Every place is taken. Try again in a few minutes.
site-built = The site is in { $name }. Put that folder on any web server.
notebooks-copied =
    { $n ->
        [one] { $n } notebook
       *[other] { $n } notebooks
    } copied to { $name }.
loading = Loading. The first visit takes up to a minute.
loading-slow = This is taking long. Check the connection, or try a recent Chrome, Edge, Firefox or Safari.
loading-type = The site cannot start: its web server must send { $name } with the type { $kind }. Tell whoever runs the server.
loading-missing = The site cannot start: its web server does not give { $name }. Tell whoever runs the server.
loading-file = This site must be opened from a web server, not as a file.
bad-port = Cannot listen on port { $port }: { $cause }. Choose another with --port.
bad-site-npm = The Pyodide runtime is fetched with npm, which is missing or failed. Install Node.js, or pass --pyodide with the archive of { $name }.
bad-site-pyodide = This is not the archive of { $name }.
bad-site-folder = { $name } is not empty, and is not a site built here. Choose a new folder.
bad-site-build = A step of the build failed: { $cause }
bad-site-package = Building the site needs { $name }, which is missing. Install Rules Explorer again.
