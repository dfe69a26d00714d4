guide-aim = By the end, pupils know what each card does, can split a 7 or a 9, and can bring a marble home by exact count.
guide-period-0 = Choose Pegs & Marbles. In Teach, project How to play. At the 8, ask why going backward can be good news.
guide-period-1 = Start or reopen the class. Pupils scan the code.
guide-period-2 = Send a stage. At the splits, pause everyone, and play one 7 together.
guide-period-3 = Send the quiz. It names the skill to teach again.
guide-period-4 = Set a worksheet as homework. In later weeks, play a round of the league.
guide-expect = Releasing with a king, as many families do (P6). Playing an 8 forward (P11). Giving a whole 9 to one marble (P12). Leaving part of a split unplayed (P17). Running past one’s own entry (P16).
