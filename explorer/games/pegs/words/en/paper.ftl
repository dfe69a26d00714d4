guide-aim = By the end, pupils know what each card does, can split a 7 or a 9, and can bring a marble home by exact count.
guide-period-0 = Reopen the class. Project Play, with Pegs & Marbles chosen. Show a start area, its exit hole, the track, the entry hole and the goal.
guide-period-1 = Choose the ace and release a marble. On that player’s next turn choose an 8, and Ask the class where the marble can go. Why is going backward good news?
guide-period-2 = Send the first stage. When Progress shows most pupils at Splits, pause everyone, and play one 7 together.
guide-period-3 = In Tables, Pair the class. A whole game is long: the first to bring one marble home wins today, and the tables are kept for next time.
guide-period-4 = Show Progress with the names hidden. Set a worksheet on the most missed rule as homework.
guide-expect = Releasing with a king, as many families do (P6). Playing an 8 forward (P11). Giving a whole 9 to one marble (P12). Leaving part of a split unplayed (P17). Running past one’s own entry (P16).
