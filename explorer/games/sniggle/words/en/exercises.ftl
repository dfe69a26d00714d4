hint-graph-1 = Each term is a little more than twice the one before. Where have you seen what is left over?
hint-graph-1-double = Doubling is not quite enough: twice 17 is 34, not 41. What is left over?
hint-graph-1-sum = Try your rule on the terms that you know: 7 + 17 is not 41.
hint-graph-2 = A path ends on path[-1]. Collect those ends for each die from 1 to 6, and count each square once.
hint-graph-2-paths = Those are the numbers of paths. A set keeps each square only once.
hint-graph-3 = A pawn cannot go straight up: look at where the arrows lead. NetworkX has a function for shortest paths.
hint-graph-3-squares = Count the steps, not the squares.
hint-safety-1 = With k = 3 you should find what we counted above. Fraction(k, 6) keeps it exact.
hint-safety-1-miss = Those are the chances that both dice miss.
hint-safety-1-added = Adding the two dice counts twice the throws in which both hit.
hint-safety-2 = Give one square that Red can reach, in quotes. List position("h3", "red").throw(1, 2).moves() first.
hint-safety-2-risky = On { $name } the danger is { $chance }, and Red can do better. Look at the colours of the squares.
hint-safety-3 = Put Red on h8, and compare danger with and without extra_throws=1.
hint-safety-3-whole = That is the whole danger. How much of it does the extra throw add?
hint-fairness-1 = results.share turns a number of wins into an estimate, which has a low and a high.
hint-fairness-2 = The answer is what simulate returns.
hint-fairness-2-greedy = Both players must be greedy: simulate has an argument named strategies.
hint-fairness-2-board = These are not games for two on the small board: sniggle has an argument named board.
hint-fairness-2-few = With so few games the interval is too wide to tell.
hint-fairness-3 = Set the margin equal to half a point, square both sides, and solve for n.
hint-fairness-3-point = A point is one hundredth. What is half of one, as a decimal?
hint-markov-1 = Which one die takes the pawn home from left8? It stays only if no die shows that, in either throw.
hint-markov-1-once = That is the chance for one throw of two dice.
hint-markov-1-leaves = That is the chance that it leaves.
hint-markov-1-added = Both throws must fail, so their chances are not added.
hint-markov-2 = Use after, and read the row of the finish square. Note that P ** 8 is not a power of the matrix.
hint-markov-2-exactly = That is the chance of arriving on the eighth throw. A pawn that came earlier is home too.
hint-markov-2-early = That is one throw too few.
hint-markov-2-late = That is one throw too many.
hint-markov-3 = Print the chance of being home after 1, 2, 3… throws, and watch for it to pass 0.9.
hint-markov-3-short = After that many throws, the chance is still just under 0.9.
hint-strategy-1 =
    Here it could have hit, and did not. Look at each move’s hits.
    { $position }
hint-strategy-1-own =
    Here it hit one of its own pawns. Each hit has a colour.
    { $position }
hint-strategy-2 = Keep the rows whose winning_strategy is "greedy", then take the mean of their turns, to one decimal place.
hint-strategy-2-all = That is the mean of all the games, whoever won.
hint-strategy-2-other = Those are the games that the other strategy won.
hint-strategy-3 = It won { $n } games of { $total }. What does a move gain, in turns? What does a hit cost the pawn that is sent back, and whose pawn is it?
hint-strategy-3-luck = It won { $n } games of { $total }, which luck alone could do. Does it ever send its own pawn back? Does it prefer to hit a pawn that has come far?
hint-law-1 = A pawn in a lane can still be hit. Return a sentence when the target is of the kind "lane" and has an occupant.
hint-law-1-empty = It also forbids landing on an empty square.
hint-law-1-field = It also forbids hits outside the lanes. Look at the target’s kind.
hint-law-1-none = It fails on an empty square, where move.occupant is None.
hint-law-1-colour = In a lane, { $piece } can still land on { $other_piece }. The law is for every colour.
right-strategy-3 = It won { $n } games of { $total }. The 95% interval is { $low }% to { $high }%.
hint-luck-1 = A throw is lucky if its luck is above 0. Add the chances of those throws.
hint-luck-1-alike = The 21 rolls are not equally likely: 2 and 5 can come in two ways, and a double in one.
hint-luck-2 = Among the turns whose colour is blue, find the one with the largest loss.
hint-luck-2-unlucky = That was Blue’s worst throw, and a throw is no choice.
hint-luck-3 = Add the binomial chances of winning more than half of n games, for n = 1, 3, 5…
hint-luck-3-short = With that many games, the chance is still just under 0.9.
hint-luck-3-wins = That is how many wins take the match. How many games are in it?
