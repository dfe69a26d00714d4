"""Constants of version 1 of the stored formats. A change would garble what users have stored."""

# An RX1 share code can be unpacked only with these very bytes.
SHARE_DICTIONARY = (
    b'{"format":"rules-explorer-lesson","version":1,"title":"","levels":[{"position":,"goal":{"kind":"mark","source":'
    b'"target":"caption":"rule":"opening":[{"red":["events":[["chance",["move","forward",0],["skip","go",0],"release"'
    b'"rules":{"land_on_own":"blocked","teams":[["red","yellow"],["blue","green"]],"hands":{"discards":["joker"'
    b'{"format":"rules-explorer-game","version":1,"start":{"game":"pegs","board":"pegs","players":["red","blue"],'
    b'"pieces":{"red":["goal5","start","start","start","start","t"],"blue":["start","start","start","start","start"]},'
    b'"turn":"red","hand":["finish-","left","right","sniggle-mini","players":["red","blue","yellow","green"],'
    b'{"format":"rules-explorer-game","version":1,"start":{"game":"sniggle","board":"sniggle","players":["red","blue"],'
    b'"pieces":{"red":["a1","e1","i1","m1"],"blue":["b1","f1","j1","n1"],"yellow":["c1","g1","k1","o1"],'
    b'"green":["d1","h1","l1","p1"]},"turn":"red","roll":[1,2]},"seed":0}'
)

# An RP1 progress code has a bit for each of these rules, then the levels of these courses.
PROGRESS_RULES = (*(f"S{n}" for n in range(1, 22)), *(f"P{n}" for n in range(1, 20)), "H1", "H2")
PROGRESS_COURSES = ("sniggle", "pegs")

# House rules in JSON that name no game are for this one.
UNNAMED_RULES = "pegs"
