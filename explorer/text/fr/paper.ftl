worksheet-title = { $name } : fiche d’exercices
key-title = { $name } : corrigé
card-title = { $name } : les règles
sheet-number = fiche { $seed }
guide-title = Guide de l’enseignant
guide-minutes = Minutes
guide-plan = Une séance de 45 minutes
guide-mistakes = Erreurs à prévoir
guide-pupils-title = Sans classe en direct
guide-pupils = Avec un simple vidéoprojecteur, utilisez « Prédire, puis révéler » dans Explorer, Coups. Pour les devoirs, Enseigner donne un lien vers une étape et son quiz. Les élèves vous envoient le code de « Ma progression », et Enseigner, Classe lit les codes. Un code ne protège pas de la triche.
card-all-rules = Toutes les règles
card-sends-back = Retour au départ.
card-again = ✓ Relancez.
card-not-again = ✗ Au suivant.
kit-title = { $name } : un jeu pour la table
kit-page = { $name } : plateau, partie { $n } sur { $total }
kit-counters = Jetons, dont un de rechange par couleur
kit-steps =
    Imprimez au recto, sur papier A4 ou Lettre, à 100 %. Le trait ci-dessous doit mesurer 10 cm.
    Découpez le plateau le long des pointillés, et scotchez ses parties au dos, comme sur ce plan.
    Collez les jetons sur du carton, et découpez-les. Tout jeton de 20 mm convient.
    Apportez { $kind ->
        [cards] les jeux de cartes que demandent les règles
       *[dice] les dés
    }. La carte des règles occupe les deux dernières pages.
