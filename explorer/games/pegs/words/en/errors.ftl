bad-action = "{ $value }" is not an action. Write release, forward N, back N, split N, split back N, opposite N, jump or swap.
bad-no-release = Nobody could finish: no card releases a marble. Give a card "release", or allow a free release.
bad-no-way-home = Nobody could finish: no run of these cards brings a marble to { $square }. Add a card such as "forward 1".
bad-off-side = This hole is not on the side: choose 0 to { $last }.
bad-edited-track = This graph is not the track that its holes, entry, exit and marbles describe. Change those numbers in a board file instead.
