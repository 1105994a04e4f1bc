"""The one error that users are meant to see."""

from typing import Literal

from domain.text import Language, Text


class Refusal(Exception):
    """Something was not done, and nothing was recorded. The message names the cause and the mend."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message

    @property
    def on_screen(self) -> Text:
        """The message for someone using forms: its mend names fields and buttons. See `Text.with_remedy`."""
        return self.message.on_screen

    def say(self, language: Language) -> str:
        return self.message.say(language)

    def __str__(self) -> str:
        return self.message.en


class NeedsWord(Refusal):
    """It would show players a secret, so it takes one more word from the GM: `open` or `anyway`."""

    def __init__(self, message: Text, word: Literal["open", "anyway"]) -> None:
        super().__init__(message)
        self.word = word


def damaged_stream(fault: Text) -> Text:
    """What is wrong with a campaign's stored events, followed by its only mend: a backup."""
    return fault.with_remedy(
        typed=Text(
            "Run hubris verify, and restore a backup with --name.",
            "Lancez hubris verify, puis restaurez une sauvegarde avec --name.",
        ),
        on_screen=Text(
            "Restore the latest backup under another name.", "Restaurez la dernière sauvegarde sous un autre nom."
        ),
    )
