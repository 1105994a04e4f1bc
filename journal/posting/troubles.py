"""What can keep a post from going as planned, and what the GM is told of it. The names are stored."""

from typing import Literal

from domain.text import Text

Trouble = Literal[
    "offline", "busy", "no answer", "webhook gone", "message gone", "session gone", "refused", "fault", "no journal"
]

TOLD: dict[Trouble, Text] = {
    "offline": Text("Discord is out of reach.", "Discord est injoignable."),
    "busy": Text("Discord asks for a pause.", "Discord demande de patienter."),
    "no answer": Text("Discord didn’t confirm.", "Discord n’a pas confirmé."),
    "webhook gone": Text(
        "Discord no longer knows this webhook. Make a new one, and paste it on the Campaign page.",
        "Discord ne connaît plus ce webhook. Créez-en un autre, et collez-le page Campagne.",
    ),
    "message gone": Text(
        "The message was deleted in Discord. You can post it again.",
        "Le message a été supprimé dans Discord. Vous pouvez le publier de nouveau.",
    ),
    "session gone": Text(
        "Players no longer have this game session, so nothing was sent.",
        "Les joueurs n’ont plus cette séance : rien n’a été envoyé.",
    ),
    "refused": Text(
        "Discord refused. Check that the webhook belongs to a text channel, then try again.",
        "Discord a refusé. Vérifiez que le webhook est celui d’un salon textuel, puis réessayez.",
    ),
    "fault": Text(
        "Hubris met an error, which its window describes, and sent nothing. Try again.",
        "Hubris a rencontré une erreur, décrite dans sa fenêtre, et n’a rien envoyé. Réessayez.",
    ),
    "no journal": Text(
        "The players’ journal is over Discord’s 10 MB, and was left out.",
        "Le journal des joueurs dépasse les 10 Mo de Discord, et n’a pas été joint.",
    ),
}
