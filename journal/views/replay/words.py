"""Every word that the player's script shows, by the name that the script gives it."""

from domain.text import Text

WORDS = {
    "first": Text("First step", "Première étape"),
    "back": Text("Previous step", "Étape précédente"),
    "play": Text("Play", "Lecture"),
    "pause": Text("Pause", "Pause"),
    "next": Text("Next step", "Étape suivante"),
    "last": Text("Last step", "Dernière étape"),
    "full": Text("Full screen", "Plein écran"),
    "speed": Text("Speed", "Vitesse"),
    "timeline": Text("Timeline", "Chronologie"),
    "pace": Text("Pace", "Rythme"),
    "highlights": Text("Highlights", "Temps forts"),
    "sessions": Text("Game sessions", "Séances"),
    "actions": Text("Every action", "Chaque action"),
    "previously": Text("Previously…", "Précédemment…"),
    "known": Text("As it was known then", "Tel qu’on le savait alors"),
    "uncorrected": Text(
        "The log as it was written, mistakes included. Later corrections are not applied.",
        "Le journal tel qu’il a été écrit, erreurs comprises. Les corrections ultérieures ne sont pas appliquées.",
    ),
    "watch": Text("Watch the fight", "Voir le combat"),
    "fights": Text("Fights", "Combats"),
    "leave": Text("Back to the story", "Retour à l’histoire"),
    "secret": Text("Secret", "Secret"),
    "unknown": Text("Secret numbers", "Valeurs secrètes"),
    "loading": Text("Loading…", "Chargement…"),
    "failed": Text(
        "This part could not be loaded. Check the connection.",
        "Ce passage n’a pas pu être chargé. Vérifiez la connexion.",
    ),
    "retry": Text("Try again", "Réessayer"),
    "star": Text("☆ Star", "☆ Ajouter aux temps forts"),
    "unstar": Text("★ Unstar", "★ Retirer des temps forts"),
    "hideSecrets": Text("Hide secrets", "Masquer les secrets"),
    "showSecrets": Text("Show secrets", "Afficher les secrets"),
    "secretsShown": Text(
        "Your secrets are on screen. This is for the GM’s eyes only.",
        "Vos secrets sont à l’écran. Ceci est réservé au MJ.",
    ),
    "whatIf": Text("What if…", "Et si…"),
    "log": Text("In the story", "Dans l’histoire"),
}
