figure-pieces = Pieces
figure-with =
    With { $face ->
        [faceA] an ace
        [face8] an 8
        [faceJ] a jack
        [faceQ] a queen
        [faceK] a king
       *[other] a { $n }
    }
figure-capture = capture
figure-more-ways = … and { $n } more
figure-slider =
    { $by ->
        [roll] Roll:
        [rank] Card:
       *[die] Die:
    }
figure-graph = A graph of { $nodes } nodes and { $edges } edges
figure-followed = from { $source }
figure-others = from elsewhere
figure-split = { $face }, split
figure-reach =
    { $by ->
        [roll] What each roll can reach
        [rank] What each card can reach
       *[die] What each die can reach
    }
bad-heat = "{ $value }" should give a number for each square, as a dict does.
bad-heat-number = "{ $value }" should be a number.
