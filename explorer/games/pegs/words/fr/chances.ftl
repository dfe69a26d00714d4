stage-draws = Une carte
chance-level-6 = Seul un as sort une bille. Toutes les cartes que Rouge ne voit pas ont la même probabilité d’être piochées.
chance-level-7 = Plusieurs valeurs font avancer une bille de dix trous.
chance-level-8 = Les cartes de la défausse sont connues : on ne peut pas les piocher. Il est peut-être plus rapide de compter celles qui sauvent le tour.
chance-level-9 = Comptez les trous, sans oublier le joker.
