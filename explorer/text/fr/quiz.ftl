page-quiz = Quiz
view-quiz = Quiz
no-quiz = Il n’y a pas de quiz ici. C’est le professeur qui l’envoie, ou qui en donne le lien.
to-quiz = Continuer le quiz
quiz-question = Question { $n } sur { $total }.
one-try = Un seul essai.
quiz-finished = Terminé !
quiz-score =
    { $n ->
        [one] { $n } juste sur { $total }
       *[other] { $n } justes sur { $total }
    }
quiz-score-so-far = { $n } sur { $total } jusqu’ici
practise = S’entraîner
quiz-number = Quiz { $n }
quiz-total = En tout
teach-again = À revoir : { $skill } ({ $n } sur { $total })
nothing-to-teach = Rien à revoir pour l’instant.
send-quiz = Envoyer un quiz
send-practice = Envoyer des exercices dessus
quiz-about = Chaque élève reçoit de cinq à dix questions bien à lui, avec un seul essai chacune, sur :
quiz-finished-count = Ont fini : { $n } sur { $total }
quiz-shown = Quiz affiché
quiz-link = Lien vers un quiz
link-to-this-quiz = Lien vers ce quiz
share-quiz = Le quiz
bad-no-quiz = Aucune question ne peut être posée sur ces règles.
practice-sent = Exercices envoyés ✓
new-quiz = Un nouveau quiz
