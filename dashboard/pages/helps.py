"""What the “?” of each page says."""

from dashboard.widgets.tabs import Help
from domain.text import Text

SEAT = Help(
    (
        Text(
            "This page is yours alone, and follows the play by itself: your sheet, your last roll and what happens at the table.",
            "Cette page n’est qu’à vous, et suit la partie toute seule : votre fiche, votre dernier jet et ce qui se passe à la table.",
        ),
        Text(
            "When the GM asks you for a roll, it appears at the top: throw the dice, and type what they show.",
            "Quand le MJ vous demande un jet, il s’affiche en haut : lancez les dés, puis tapez ce qu’ils marquent.",
        ),
        Text(
            "You can answer a whisper. Whispers and private notes stay between you and the GM.",
            "Vous pouvez répondre à un aparté. Apartés et notes privées restent entre le MJ et vous.",
        ),
    )
)
TABLE = Help(
    (
        Text(
            "Start a game session, then record each roll as it falls. The sheets and the players’ phones follow.",
            "Commencez une séance, puis notez chaque jet quand il tombe. Les fiches et les téléphones des joueurs suivent.",
        ),
        Text(
            "For a roll, click the card of whoever acts, then any target’s. Type the dice, and press Enter.",
            "Pour un jet, cliquez sur la carte de qui agit, puis sur celle de sa cible s’il y en a une. Tapez les dés, puis Entrée.",
        ),
        Text(
            "A card’s buttons do what happens most to that character. The rest is under its “⋯”, or under “More…” beside the forms.",
            "Les boutons d’une carte servent à ce qui arrive le plus souvent à ce personnage. Le reste est sous son « ⋯ », ou sous « Autre… », près des formulaires.",
        ),
        Text(
            "A mistake? Take it back at once, or correct it later in the story.",
            "Une erreur ? Annulez-la aussitôt, ou corrigez-la plus tard dans l’histoire.",
        ),
    )
)
PREP = Help(
    (
        Text(
            "Write a scene, a clue or an encounter ahead: give it a title, then add its actions with the forms.",
            "Écrivez à l’avance une scène, un indice ou une rencontre : donnez-lui un titre, puis ajoutez ses actions avec les formulaires.",
        ),
        Text(
            "It waits at the Table, under “Tonight”, as a page to run from, with your notes. Until you play it, players see nothing of it.",
            "Votre préparation attend à la Table, sous « Ce soir », prête à lire et à jouer, avec vos notes. D’ici là, les joueurs n’en voient rien.",
        ),
    )
)
STORY = Help(
    (
        Text(
            "The campaign as a book, with a chapter for each game session. It writes itself as you play.",
            "La campagne se lit comme un livre, un chapitre par séance. Elle s’écrit toute seule au fil de la partie.",
        ),
        Text(
            "A name opens its dossier. The search finds a word or a character in any chapter.",
            "Un nom ouvre son dossier. La recherche retrouve un mot ou un personnage dans tous les chapitres.",
        ),
    ),
    gm=(
        Text(
            "Click an entry to correct it, reveal it or make it a highlight. Players don’t see your secrets: “View as player” shows what they read.",
            "Cliquez sur une entrée pour la corriger, la révéler ou en faire un temps fort. Les joueurs ne voient pas vos secrets : « Voir en joueur » montre ce qu’ils lisent.",
        ),
    ),
)
DOSSIERS = Help(
    (
        Text(
            "Every character, place, item, faction and thread has a dossier, which gathers all that the story says of it.",
            "Chaque personnage, lieu, objet, faction ou intrigue a son dossier, qui réunit tout ce que l’histoire en dit.",
        ),
    ),
    gm=(
        Text(
            "Open one to give it a description, a picture, or a text for you alone. What is hidden stays yours until you reveal it.",
            "Ouvrez-en un pour lui donner une description, une image ou un texte rien que pour vous. Les joueurs ignorent tout de ce qui est caché, tant que vous ne le révélez pas.",
        ),
    ),
)
CHARACTERS = Help(
    (
        Text(
            "Everyone’s sheet as it stands now. A name opens its dossier.",
            "Les fiches de tous, telles qu’elles sont en ce moment. Un nom ouvre son dossier.",
        ),
    ),
    gm=(
        Text(
            "The forms add a character or change a sheet. Players see an NPC’s numbers only once you reveal them.",
            "Les formulaires ajoutent un personnage ou modifient une fiche. Les joueurs ne voient les valeurs d’un PNJ que si vous les révélez.",
        ),
    ),
)
REPLAY = Help(
    (
        Text(
            "Watch the campaign again: its highlights, a game session at a time, or every action. Press Play, or drag along the timeline.",
            "Revivez la campagne : ses temps forts, séance par séance, ou action par action. Lancez la lecture, ou parcourez la chronologie.",
        ),
        Text("Watching changes nothing in the campaign.", "Regarder ne change rien à la campagne."),
    )
)
FIGHTS = Help(
    (
        Text(
            "Watch a fight blow by blow. “What if…” tries other dice at one step, and records nothing.",
            "Revivez un combat coup par coup. « Et si… » essaie d’autres dés à une étape, sans rien enregistrer.",
        ),
    ),
    gm=(
        Text(
            "Players see the foes’ numbers and the odds only once you reveal the fight.",
            "Les joueurs ne voient les valeurs des adversaires et les chances que si vous révélez le combat.",
        ),
    ),
)
DRIFT = Help(
    (
        Text(
            "Each line follows one PC’s gauge through the campaign. Choose a PC, or a point of the chart, to see what moved it.",
            "Chaque courbe suit la jauge d’un PJ au fil de la campagne. Choisissez un PJ, ou un point du graphique, pour voir ce qui l’a fait bouger.",
        ),
    ),
    (
        Text(
            "The briefing above the chart is yours alone. “+ Scene” or “+ Offer” prepares one for that line, and opens it for you to word.",
            "Le briefing, au-dessus du graphique, n’est que pour vous. « + Scène » ou « + Offre » en prépare une pour cette ligne : il ne reste qu’à la rédiger.",
        ),
    ),
)
CAMPAIGN = Help(
    (
        Text(
            "Download the story here, to keep it or to read it without a connection.",
            "Téléchargez ici l’histoire, pour la garder ou la lire sans connexion.",
        ),
    ),
    gm=(
        Text(
            "To bring players in, turn phones on, then show each player their own link.",
            "Pour accueillir vos joueurs, autorisez les téléphones, puis montrez à chacun son lien personnel.",
        ),
        Text(
            "A backup is written when each game session ends. It holds your secrets: keep it to yourself.",
            "Une sauvegarde est faite à la fin de chaque séance. Elle contient vos secrets : gardez-la pour vous.",
        ),
    ),
)
DICE = Help(
    (
        Text(
            "Who is lucky? Each card sets a player’s rolls against what fair dice give. Choose one to see its charts.",
            "Qui a de la chance ? Chaque carte compare les jets d’un joueur à ce que donnent des dés équilibrés. Choisissez-en une pour voir ses graphiques.",
        ),
    )
)
IMPORT = Help(
    (
        Text(
            "Bring in what you played before Hubris: notes, a spreadsheet, or the chat of your virtual table.",
            "Reprenez ici ce que vous avez joué avant Hubris : des notes, un tableur ou le chat de votre table virtuelle.",
        ),
        Text(
            "Nothing is recorded until you accept the preview. Check there what players will read.",
            "Rien n’est enregistré tant que vous n’acceptez pas l’aperçu. Vérifiez-y ce que liront les joueurs.",
        ),
    )
)
GAME = Help(
    (
        Text(
            "Start from the game that is nearest to yours, and change what differs. The sample PC and their odds follow.",
            "Partez du jeu le plus proche du vôtre, et changez ce qui diffère. Le PJ d’exemple et ses chances suivent.",
        ),
        Text(
            "Save the game as a file to share it, or to use it in another campaign.",
            "Enregistrez le jeu dans un fichier pour le partager, ou le reprendre dans une autre campagne.",
        ),
    )
)
BACKUPS = Help(
    (
        Text(
            "Each backup is copied to the folder that you choose, with its pictures. If the key is out, the copy waits for it.",
            "Chaque sauvegarde est copiée dans le dossier de votre choix, avec ses images. Si la clé est débranchée, la copie l’attend.",
        ),
        Text(
            "On a new computer, the first page restores every campaign from that folder.",
            "Sur un nouvel ordinateur, la page d’accueil restaure toutes vos campagnes depuis ce dossier.",
        ),
    )
)
ENDING = Help(
    (
        Text(
            "Close the story: choose the secrets to reveal, tell what becomes of each PC, and write the last words.",
            "Refermez l’histoire : choisissez les secrets à révéler, racontez ce que devient chaque PJ et écrivez le mot de la fin.",
        ),
        Text(
            "It isn’t final: a new game session takes the campaign up again.",
            "Rien n’est définitif : une nouvelle séance relance la campagne.",
        ),
    )
)
NEWCOMER = Help(
    (
        Text(
            "The rules check your sheet as you send it, and only the GM sees it until it is accepted. You can then add a "
            "portrait and a description.",
            "Les règles vérifient votre fiche dès l’envoi, et seul le MJ la voit avant qu’elle soit acceptée. Vous pourrez "
            "ensuite ajouter un portrait et une description.",
        ),
    )
)
DISCORD = Help(
    (
        Text(
            "This is the message that your group’s channel gets: the short recap, the gauges and the players’ journal. "
            "To put it in your own words, write the game session’s summary on the Story page.",
            "Voici le message que reçoit le salon du groupe : le résumé court, les jauges et le journal des joueurs. "
            "Pour y mettre vos mots, écrivez le récit de la séance, page Histoire.",
        ),
        Text(
            "Without a connection it waits, and leaves later with your corrections. Once it is posted, you can bring it "
            "up to date or delete it.",
            "Sans connexion, il attend, puis part avec vos corrections. Une fois publié, vous pouvez le mettre à jour ou "
            "le supprimer.",
        ),
    )
)
