at-this-table = House rule:
without-options = The usual rule:
our-reading = Our reading:
option-land_on_own = Landing on your own colour
value-send_back = sends it back to the start
value-blocked = is forbidden
preset-classic = The rule sheet
