untitled = Leçon sans titre
solved-some =
    { $n } { $n ->
        [one] réussi
       *[other] réussis
    }.
restore-named = Ce code porte le nom « { $name } », et le nom ou le travail de cette page est peut-être celui d’un autre élève. Que faire ?
restore-unnamed = Ce code ne porte pas de nom, et le travail de cette page est peut-être celui d’un autre élève. Que faire ?
restore-instead = Passer à l’élève du code
restore-merge = Les deux sont à moi : les réunir
restore-cancel = Ne rien changer
open-files = Ouvrir des fichiers
class-size =
    { $n ->
        [one] { $n } élève
       *[other] { $n } élèves
    }
class-begun =
    { $n ->
        [one] { $n } a commencé
       *[other] { $n } ont commencé
    }.
class-finished =
    { $n ->
        [one] { $n } a commencé
       *[other] { $n } ont commencé
    }, { $finished ->
        [0] personne n’a fini
        [one] { $finished } a fini
       *[other] { $finished } ont fini
    }.
levels-solved = { $title }, niveaux résolus : { $told }
stopped-at = arrêt au niveau { $n }
column-solved =
    { $title } : niveaux réussis{ $n ->
        [0] { "" }
       *[other] , sur { $n }
    }
column-stop = { $title } : arrêt au niveau
change-pupil = Je suis quelqu’un d’autre
progress-qr = Le montrer en code QR
first-time-count = { $n } du premier coup.
first-and-helped = { $n } du premier coup, { $helped } avec de l’aide
column-first-time = { $title } : réussis du premier coup
column-after-help = { $title } : réussis avec de l’aide
column-check = À vérifier
no-name = Sans nom
name-at-lines =
    { $n ->
        [one] { $name } (ligne { $lines })
       *[other] { $name } (lignes { $lines })
    }
remark-unsure-name = Ce nom vient des mots qui entourent le code : vérifiez-le.
remark-merged = { $n } codes ont été réunis, parce qu’ils portent le même nom.
remark-disagree = { $n } codes qui ne concordent pas ont été réunis, parce qu’ils portent le même nom. Ce sont peut-être ceux d’élèves différents.
remark-alike = Compté à part de { $names }, qui est peut-être le même élève.
same-pupil-as = Le même élève que
part-codes = Ce sont des élèves différents
correction-done = Terminé
click-to-correct = Cliquez sur un nom pour renommer, réunir ou séparer.
open-list = Ouvrir une liste de classe
sheets-for =
    { $n ->
        [one] Une fiche pour { $n } élève :
       *[other] Des fiches pour { $n } élèves :
    }
lines-left-out =
    { $n ->
        [one] La ligne { $lines } est un titre, ou n’a pas de nom : elle n’a pas de fiche.
       *[other] Les lignes { $lines } sont des titres, ou n’ont pas de nom : elles n’ont pas de fiche.
    }
bad-tick-columns = Cochez les colonnes du nom. Aucune autre n’est imprimée.
bad-which-columns = Indiquez les colonnes du nom, par exemple --columns 1,2. Aucune autre n’est imprimée. Les colonnes sont { $columns }.
bad-open-quote = Un guillemet de cette ligne n’est pas fermé, ou est suivi d’autre texte.
bad-no-pupils = Cette liste ne contient aucun nom.
partly-right = En partie juste.
marks-found =
    { $total ->
        [one] La case est trouvée.
       *[other] Cases trouvées : { $n } sur { $total }.
    }
marks-wrong =
    { $n ->
        [one] Une marque est fausse.
       *[other] { $n } marques sont fausses.
    }
skill = Compétence
skill-chance = Probabilités
skills-of = Compétences de
standing = Où j’en suis
standing-not-met = pas encore vue
standing-shaky = fragile
standing-secure = acquise
skills-about = Une compétence est acquise quand ses deux dernières questions sont réussies du premier coup, sans indice.
key-outside = * Fait hors de la classe.
from-outside = { $what } (hors de la classe)
some-from-outside = { $what } (dont { $n } hors de la classe)
column-outside = { $title } : réussis hors de la classe
levels-head =
    { $title } : niveaux{ $n ->
        [0] { "" }
       *[other] , sur { $n }
    }
practise-next = À travailler ensuite
work-so-far = Mon travail jusqu’ici
