"""Files that Hubris doesn't read: each is named for what it is, with what to do."""

from domain.text import Text

LEVELDB = Text(
    "This is a LevelDB database, or one of its files. From version 11, Foundry keeps its chat in one, which only it "
    "can read. Save the messages as JSON from within Foundry, as the manual’s page on importing explains, and import "
    "that file.",
    "Ceci est une base LevelDB, ou l’un de ses fichiers. Depuis la version 11, Foundry y garde ses messages, que lui "
    "seul sait lire. Enregistrez-les en JSON depuis Foundry, comme l’explique la page du manuel sur l’import, puis "
    "importez ce fichier.",
)
STALE_CHAT = Text(
    "This world has a newer chat, in the folder data/messages: messages.db stops where Foundry was upgraded to "
    "version 11. For the whole chat, save it as JSON from within Foundry, as the manual’s page on importing explains.",
    "Ce monde a des messages plus récents, dans le dossier data/messages : messages.db s’arrête au passage à la "
    "version 11 de Foundry. Pour tout avoir, enregistrez-les en JSON depuis Foundry, comme l’explique la page du "
    "manuel sur l’import.",
)
WORLD = Text(
    "This is a whole Foundry world. Import only its chat: the file data/messages.db.",
    "Ceci est un monde Foundry entier. N’importez que ses messages : le fichier data/messages.db.",
)
WEB_PAGE = Text(
    "This is a web page. The only one that Hubris reads is a Roll20 chat archive. For a table, download it as .csv "
    "or .xlsx; for a Discord channel, export it as JSON.",
    "Ceci est une page web. Hubris ne lit que celles des archives de Roll20. Pour un tableau, téléchargez-le en .csv "
    "ou .xlsx ; pour un salon Discord, exportez-le en JSON.",
)
ROLL20_WITHOUT_DATA = Text(
    "This is a Roll20 page without its messages’ data. Open the game’s chat archive, choose “Show on One Page”, and "
    "save it from your browser as “Web page, HTML only”.",
    "Ceci est une page Roll20 sans les données de ses messages. Ouvrez l’archive du chat de la partie, choisissez "
    "« Show on One Page », et enregistrez-la depuis le navigateur en « Page web, HTML uniquement ».",
)
DISCORD_CSV = Text(
    "This is a Discord channel exported as CSV, which drops the bots’ rolls. Export it again as JSON.",
    "Ceci est un salon Discord exporté en CSV, qui perd les jets des bots. Exportez-le de nouveau en JSON.",
)
ZIP = Text(
    "This is a zip that holds no Markdown notes (.md), and is no workbook. Unpack it, and import its files one by one.",
    "Ceci est un zip sans notes Markdown (.md), et ce n’est pas un classeur. Décompressez-le, et importez ses "
    "fichiers un à un.",
)
DAMAGED_ZIP = Text(
    "This is a zip that is damaged or cut short. Make or download it again.",
    "Ceci est un zip abîmé ou tronqué. Refaites-le, ou téléchargez-le de nouveau.",
)
ARCHIVE = Text(
    "This is a compressed archive, but not a zip. Unpack it, and import what it holds.",
    "Ceci est une archive compressée, mais pas un zip. Décompressez-la, et importez son contenu.",
)
ODS = Text(
    "This is an OpenDocument spreadsheet (.ods). Open it, and save it as .xlsx or .csv.",
    "Ceci est un classeur OpenDocument (.ods). Ouvrez-le, et enregistrez-le en .xlsx ou .csv.",
)
DOCUMENT = Text(
    "This is a word processor’s document (.docx, .doc, .odt or .rtf), not plain text. Save it as text in UTF-8: .md "
    "for notes, .txt for a typed journal.",
    "Ceci est un document de traitement de texte (.docx, .doc, .odt ou .rtf), pas du texte brut. Enregistrez-le comme "
    "texte en UTF-8 : .md pour des notes, .txt pour un journal tapé.",
)
PDF = Text(
    "This is a PDF. Import the file that it was made from, or copy its text into a note (.md).",
    "Ceci est un PDF. Importez le fichier dont il est tiré, ou copiez son texte dans une note (.md).",
)
PICTURE = Text("This is a picture.", "Ceci est une image.").with_remedy(
    typed=Text("Add it to a dossier with: hubris picture", "Ajoutez-la à un dossier avec : hubris picture"),
    on_screen=Text("Add it from a dossier’s page.", "Ajoutez-la depuis la page d’un dossier."),
)
BACKUP = Text(
    "This is a Hubris backup: a whole campaign. Bring it back with: hubris restore",
    "Ceci est une sauvegarde Hubris : une campagne entière. Rétablissez-la avec : hubris restore",
)
PUBLISHED = Text(
    "This is a journal that Hubris wrote to be read in a browser. To copy a campaign, use its backup (.jsonl) or the "
    "GM’s spreadsheet (.csv).",
    "Ceci est un journal que Hubris a écrit pour être lu dans un navigateur. Pour copier une campagne, prenez sa "
    "sauvegarde (.jsonl) ou le tableur du MJ (.csv).",
)
JSON = Text(
    "This is JSON, but no chat that Hubris reads. Give Foundry VTT’s messages, or a Discord channel from "
    "DiscordChatExporter.",
    "Ceci est du JSON, mais pas des messages que Hubris sait lire. Donnez ceux de Foundry VTT, ou un salon Discord "
    "exporté par DiscordChatExporter.",
)
NOT_TYPED = Text(
    "This is a spreadsheet, a chat or a zip, not plain text with one action a line. Bring it in with: hubris import",
    "Ceci est un tableur, des messages ou un zip, pas du texte brut à une action par ligne. Importez-le avec : "
    "hubris import",
)
