no-wait = Piochez d’abord une carte.
no-no-such-card = Vous n’avez pas { $the_card } en main.
