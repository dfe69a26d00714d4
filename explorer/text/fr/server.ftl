app-teacher = Le lien de l’enseignant, à garder pour vous : { $address }
app-room = Les autres appareils le trouvent à l’adresse { $address }
app-no-network = Cet ordinateur n’est sur aucun réseau : aucun autre appareil ne peut le joindre.
app-in-session = Une classe est en cours : ses élèves peuvent se reconnecter.
not-teachers-link = Ce n’est pas le lien de l’enseignant. Utilisez celui que Rules Explorer affiche au démarrage.
class-not-started = La classe n’est pas ouverte. Cette page s’ouvrira quand l’enseignant la lancera.
no-socket = Cette page ne peut pas joindre son serveur : le réseau ou un proxy bloque peut-être les WebSockets. Rechargez la page, ou essayez un autre réseau.
old-browser = Ce navigateur est trop ancien pour Rules Explorer. Il faut au moins Safari 16.4 (sur un iPad, iPadOS 16.4), Chrome ou Edge 111, ou Firefox 121. Mettez-le à jour, ou prenez un autre appareil.
