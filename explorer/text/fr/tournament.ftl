bad-strategy-slow =
    La stratégie « { $name } » a mis plus de { $seconds } s pour un coup{ $line ->
        [0] {""}
       *[other] {" "}et a été arrêtée à la ligne { $line }
    }.
    Elle avait reçu cette position :
    { $position }
bad-strategy-exited =
    La stratégie « { $name } » a fait quitter ou planter Python.
    Elle avait reçu cette position :
    { $position }
bad-entry-slow =
    Le fichier de « { $name } » a mis plus de { $seconds } s à se charger{ $line ->
        [0] {""}
       *[other] {" "}et a été arrêté à la ligne { $line }
    }.
bad-entry-exited = Le fichier de « { $name } » a fait quitter ou planter Python pendant son chargement.
bad-entry-load = Le fichier de « { $name } » ne se charge pas : il s’est arrêté à la ligne { $line } sur { $cause }
bad-entry-function = Le fichier de « { $name } » n’a pas de fonction nommée strategy. Il faut : def strategy(game):
bad-entry-count = Un tournoi demande de 2 à { $limit } rendus avec une stratégie, comme NOM.py, et { $name } en contient { $n }.
bad-seconds = « { $value } » devrait être un nombre de secondes supérieur à 0.
bad-many-matches = Cela fait plus de { $limit } parties en tout. Demandez-en moins par paire.
bad-worker-ended = Un processus s’est arrêté alors qu’aucune stratégie ne jouait. Dans un script, lancez le tournoi sous if __name__ == "__main__":
bad-match-unplayed = Cette partie n’a pas été jouée : « { $name } » était hors du tournoi.
bad-no-entrant = Personne n’a joué sous le nom « { $value } ». Les noms sont : { $known }.
forfeit-all = Toutes ses parties sont perdues par forfait.
forfeit-some =
    { $n ->
        [one] Cette partie est perdue par forfait.
       *[other] Les { $n } parties où elle a échoué sont perdues par forfait.
    }
forfeit-withdrawn = Cela s’est répété : elle est retirée du tournoi, et perd toutes ses parties par forfait.
forfeit-game = C’était la partie { $n } contre « { $opponent } ».
standings-title = Classement
standings-about =
    Part des parties gagnées. Si deux intervalles à 95 % se recouvrent beaucoup, l’ordre peut tenir au hasard.{ $forfeits ->
        [0] {""}
       *[other] {" "}* forfaits.
    }
standings-counts = victoires : { $n } sur { $total }, forfaits : { $forfeits }
report-place = { $name } : rang { $place } sur { $total } ; { $counts }.
tournament-rights = Le code du dossier { $name } s’exécute avec vos droits : il peut lire, modifier ou supprimer vos fichiers.
reports-written = Les rapports sont dans { $name }.
bad-entry-unreadable = Le fichier de « { $name } » est vide, trop gros, ou illisible en tant que texte.
report-costliest = Le coach a revu { $n } de ses tours, en commençant par les parties perdues. Voici les plus coûteux, selon son estimation.
report-no-mistake = Le coach a revu { $n } de ses tours, sans en trouver de coûteux.
report-turn = Tour { $n } : après { $played }, sa probabilité de gagner était de { $win }. Après { $best }, elle aurait été de { $better }.
bad-entry-none = « { $name } » n’a pas joué : on n’y trouve pas de code avec def strategy(game)
bad-entry-several = « { $name } » n’a pas joué : on y trouve plusieurs stratégies ({ $known }). Nommez strategy.py celle qui doit jouer.
bad-entry-zip = « { $name } » n’a pas joué : l’archive est abîmée, a un mot de passe, ou dépasse { $limit } Mo.
entry-notebook-only = Le fichier de « { $name } » utilise { $value }(…) à la ligne { $line }, qui n’existe que dans un carnet. Supprimez cette ligne.
seed-drawn = La graine était { $seed } : donnez-la pour rejouer le même tournoi.
replay-seat = { $player } : { $name }.
replay-forfeit = { $name } a perdu ici par forfait.
replay-unfinished = La partie a été arrêtée ici, inachevée.
