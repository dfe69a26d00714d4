stage-throws = Two dice
chance-level-0 = A chance is the number of favourable throws, out of all 36. Red’s last pawn moves by either die. Count its steps to the star.
chance-level-1 = A chance goes from 0, for what is impossible, to 1, for what is certain. Remember that a pawn never takes the total.
chance-level-2 = The finish takes an exact count. Two faces will do, on either die, but no throw counts twice.
chance-level-3 = To lose the turn, both dice must be useless. Red may not go past its finish square.
chance-level-4 = Three pawns are in range. It may be quicker to count the throws that miss them all.
chance-level-5 = Now Blue throws. Sideways steps let more than one face reach the same square.
