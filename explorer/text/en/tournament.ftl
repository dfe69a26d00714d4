bad-strategy-slow =
    The strategy "{ $name }" took more than { $seconds } s for one move{ $line ->
        [0] {""}
       *[other] {" "}and was stopped at line { $line }
    }.
    It was given this position:
    { $position }
bad-strategy-exited =
    The strategy "{ $name }" made Python exit or crash.
    It was given this position:
    { $position }
bad-entry-slow =
    The file of "{ $name }" took more than { $seconds } s to load{ $line ->
        [0] {""}
       *[other] {" "}and was stopped at line { $line }
    }.
bad-entry-exited = The file of "{ $name }" made Python exit or crash as it loaded.
bad-entry-load = The file of "{ $name }" does not load: it stopped at line { $line } with { $cause }
bad-entry-function = The file of "{ $name }" has no function named strategy. It needs: def strategy(game):
bad-entry-count = A tournament needs 2 to { $limit } hand-ins with a strategy, such as NAME.py, and { $name } has { $n }.
bad-seconds = "{ $value }" should be a number of seconds above 0.
bad-many-matches = That makes more than { $limit } games in all. Ask for fewer for each pair.
bad-worker-ended = A worker process ended while no strategy was running. In a script, start the tournament under if __name__ == "__main__":
bad-match-unplayed = That game was not played: "{ $name }" was out of the tournament.
bad-no-entrant = Nobody played as "{ $value }". The names are: { $known }.
forfeit-all = It forfeits all its games.
forfeit-some =
    { $n ->
        [one] It forfeits that game.
       *[other] It forfeits the { $n } games in which it failed.
    }
forfeit-withdrawn = This kept happening, so it was withdrawn, and forfeits all its games.
forfeit-game = That was game { $n } against "{ $opponent }".
standings-title = Standings
standings-about =
    Share of games won. Where two 95% intervals overlap much, luck may explain the order.{ $forfeits ->
        [0] {""}
       *[other] {" "}* had forfeits.
    }
standings-counts = won { $n } of { $total }, forfeited { $forfeits }
report-place = { $name }: place { $place } of { $total }; { $counts }.
tournament-rights = This runs the code in { $name } with your rights: it can read, change or delete your files.
reports-written = The reports are in { $name }.
bad-entry-unreadable = The file of "{ $name }" is empty, too large, or cannot be read as text.
report-costliest = The coach reviewed { $n } of its turns, from lost games first. These cost most, by the coach’s estimate.
report-no-mistake = The coach reviewed { $n } of its turns, and found no costly one.
report-turn = Turn { $n }: after { $played }, its winning chance was { $win }. After { $best }, it would have been { $better }.
bad-entry-none = "{ $name }" did not play: it holds no code with def strategy(game):
bad-entry-several = "{ $name }" did not play: it holds several strategies ({ $known }). Name the one to play strategy.py.
bad-entry-zip = "{ $name }" did not play: the archive is damaged, has a password, or holds more than { $limit } MB.
entry-notebook-only = The file of "{ $name }" uses { $value }(…) at line { $line }, which exists only in a notebook. Delete that line.
seed-drawn = The seed was { $seed }: give it to play the same tournament again.
replay-seat = { $player } is { $name }.
replay-forfeit = { $name } forfeited here.
replay-unfinished = The game was stopped here, unfinished.
