app-teacher = Le lien de l’enseignant, à garder pour vous : { $address }
app-room = Les autres appareils le trouvent à l’adresse { $address }
app-no-network = Cet ordinateur n’est sur aucun réseau : aucun autre appareil ne peut le joindre.
app-in-session = Une classe est en cours : ses élèves peuvent se reconnecter.
not-teachers-link = Ce n’est pas le lien de l’enseignant. Utilisez celui que Rules Explorer affiche au démarrage.
bad-server-package = Le serveur a besoin de { $name }, qui manque. Réinstallez Rules Explorer.
class-not-started = La classe n’est pas ouverte. Cette page s’ouvrira quand l’enseignant la lancera.
