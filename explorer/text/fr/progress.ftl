untitled = Leçon sans titre
solved-some =
    { $n } { $n ->
        [one] réussi
       *[other] réussis
    }.
restore-named = Ce code porte le nom « { $name } », et le nom ou le travail de cette page est peut-être celui d’un autre élève. Que faire ?
restore-unnamed = Ce code ne porte pas de nom, et le travail de cette page est peut-être celui d’un autre élève. Que faire ?
restore-instead = Ne garder que le travail du code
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
class-doubtful = Des codes qui ne concordent pas ont été réunis pour { $names }. Si deux élèves portent le même nom, changez-en un.
other-rules = Les autres règles manquées
stopped-at = arrêt au niveau { $n }
column-solved =
    { $title } : niveaux réussis{ $n ->
        [0] { "" }
       *[other] , sur { $n }
    }
column-stop = { $title } : arrêt au niveau
