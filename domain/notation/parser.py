"""One line is one action: `verb arguments [-- free text]`. Reads a line into a command, and writes it back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from domain import limits
from domain.model.action import UNDO, Command, Value
from domain.model.names import compact, matching, resolve, suggestion
from domain.model.state import AnyCharacter, CharacterId
from domain.notation import groups, lenient
from domain.notation.params import Choice, Day, Flag, Names, Number, Param, Who, Words
from domain.notation.tokens import Token, check_text, cut
from domain.notation.verb import GROUP, SECRET, Verb
from domain.refusal import Refusal
from domain.text import Language, Text, joined, normalise, quoted

_LONGEST_VERB = 5
_FORMS_SHOWN = 3
_PREFIXED = re.compile(r"([a-z])(-?[0-9]+)")
_NO_GROUP = Text("No group or lot is called {name}.", "Aucun groupe ni lot ne s’appelle {name}.")


@dataclass(frozen=True)
class Line:
    """A line whose verb is known. `bind` resolves its arguments, given the characters in play."""

    verb: Verb
    tokens: Sequence[Token]
    note: str
    offstage: Names = ()
    """The lore, and those who have left, that its words may name."""

    @property
    def lists_names(self) -> bool:
        return any(isinstance(param, Who) and param.many for param in self.verb.params)

    def bind(self, names: Names, cast: Iterable[AnyCharacter] = ()) -> Command:
        """A word means a character, or else lore, or else a group of `cast`. After `group=`, it is always a group."""
        cast = list(cast)
        names = with_aliases(names, cast)
        if self.verb.group_param is None:
            return self._bind(names)
        known = groups.of(cast)
        if named := [token for token in self.tokens if normalise(token.key) in GROUP.spellings]:
            return self._bind_groups(names, known, named)
        tokens = lenient.whole_names(self.tokens, [*names, *self.offstage, *groups.names(known)])
        words = {compact(word) for _, word in groups.names(known)} - {compact(name) for _, name in self.offstage}
        named = [
            token
            for token in self.possible_names(tokens)
            if not token.key and compact(token.text) in words and len(matching(token.text, names)) != 1
        ]
        return replace(self, tokens=tokens)._bind_groups(names, known, named) if named else self._bind(names)

    def possible_names(self, tokens: Sequence[Token]) -> list[Token]:
        """Leaves out the notation's own words: `secret` or `light` unless it comes first, `and` unless it comes last."""
        params = self.verb.accepted.values()

        def may_name(token: Token) -> bool:
            if token.key:
                return any(isinstance(param, Who) and normalise(token.key) in param.spellings for param in params)
            word = normalise(token.text)
            if word in lenient.LINKS:
                return token.quoted or token is tokens[-1]
            own = any(
                (isinstance(param, Choice) and param.fits(token.text))
                or (not param.positional and word in param.spellings)
                for param in params
            )
            return token.quoted or token is tokens[0] or not own

        return list(filter(may_name, tokens))

    def _bind_groups(
        self, names: Names, known: Mapping[str, Sequence[AnyCharacter]], named: Sequence[Token]
    ) -> Command:
        """Binds each group's first member in its place, and then puts in the others."""
        param = self.verb.group_param
        assert param is not None
        chosen = [resolve(token.text, groups.names(known), _NO_GROUP) for token in named]
        standing_in = [Token(known[group][0].name, key=param.word.en) for group in chosen]
        others = [token for token in self.tokens if token not in named]
        command = replace(self, tokens=[*standing_in, *others])._bind(names)
        given = command.arguments[param.key]
        alone = given[len(chosen) :] if isinstance(given, tuple) else ()
        members = [who for group in chosen for who in groups.members(known[group], self.verb, command.arguments)]
        group = {GROUP.key: chosen[0]} if len(chosen) == 1 and not alone else {}
        return replace(
            command, arguments={**command.arguments, param.key: tuple(dict.fromkeys([*members, *alone])), **group}
        )

    def _bind(self, names: Names) -> Command:
        """The exact notation wins over the spoken one: a title keeps its `de`, and `attack Tom Turner` may name two."""
        everyone = [*names, *self.offstage]
        # In a list of characters, Tom Turner is one of them even if Tom is another.
        tokens = lenient.whole_names(self.tokens, everyone) if self.lists_names else self.tokens
        try:
            arguments = _Binding(self.verb, names, everyone).read(tokens)
        except Refusal:
            mended = lenient.written(self.tokens, self.verb, everyone)
            if mended == list(self.tokens):
                raise
            arguments = _Binding(self.verb, names, everyone).read(mended)
        return Command(self.verb.key, arguments, self.note)


def read(line: str, verbs: Sequence[Verb]) -> Line:
    tokens, note = cut(line)
    leading = tokens[:1] if len(tokens) > 1 and normalise(tokens[0].text) in SECRET.spellings else []
    tokens = tokens[len(leading) :]
    if not tokens:
        raise Refusal(
            Text("This line has no verb.", "Cette ligne n’a pas de verbe.").with_remedy(
                typed=Text(
                    "Start with one, such as: note -- your text",
                    "Commencez par un verbe, par exemple : note -- votre texte",
                ),
                on_screen=Text("Choose what to record.", "Choisissez quoi enregistrer."),
            )
        )
    known = {word: verb for verb in verbs if not verb.variant for word in verb.spellings}
    for length in range(min(_LONGEST_VERB, len(tokens)), 0, -1):
        opening = tokens[:length]
        word = normalise(" ".join(token.text for token in opening)).removesuffix(":").rstrip()
        if all(token.bare for token in opening) and (verb := known.get(word)):
            # A correction's own line is read again, by its verb.
            long = verb.long_note or (verb.category == "correction" and verb.key != UNDO)
            check_text(line, limits.LINE + limits.LONG_NOTE * long)
            check_text(note, limits.LONG_NOTE if long else limits.NOTE)
            return Line(_variant(verb, tokens[length:], verbs), [*tokens[length:], *leading], note)
    typed = tokens[0].key or tokens[0].text
    unknown = Text("{word} is not a verb of this game.", "{word} n’est pas un verbe de ce jeu.")(
        word=quoted(typed[:40])
    )
    words = joined(dict.fromkeys(verb.word for verb in known.values()))
    mend = Text("Start with one of: {words}.", "Commencez par l’un de ceux-ci : {words}.")(words=words)
    close = suggestion(typed, [word for verb in known.values() for word in verb.word])
    raise Refusal(joined([unknown, close or mend], " "))


def _variant(verb: Verb, tokens: Sequence[Token], verbs: Iterable[Verb]) -> Verb:
    named = {normalise(token.key) for token in tokens if token.key}
    named -= {word for param in verb.accepted.values() for word in param.spellings} if named else set()
    variants = (other for other in verbs if named and other.variant and other.word == verb.word)
    return next((other for other in variants if any(named & param.spellings for param in other.params)), verb)


def with_aliases(names: Names, cast: Iterable[AnyCharacter]) -> Names:
    """These characters answer to their aliases too, but for one that is another's name."""
    if not (aliases := [(one.id, alias) for one in cast for alias in one.aliases]):
        return names
    known, taken = dict(names), {compact(name) for _, name in names}
    return [*((who, alias) for who, alias in aliases if who in known and compact(alias) not in taken), *names]


def write(command: Command, verb: Verb, names: Mapping[CharacterId, str], language: Language = "en") -> str:
    """Writes a command as a line that parses back to the same command."""
    parts = [verb.word.say(language)]
    flags = {word for param in verb.accepted.values() if isinstance(param, Flag) for word in param.spellings}
    in_order = True
    for param in verb.accepted.values():
        if param.key not in command.arguments or (param is verb.group_param and GROUP.key in command.arguments):
            in_order &= not param.positional
            continue
        value, word = command.arguments[param.key], param.word.say(language)
        in_order &= param.many or not isinstance(value, tuple)
        for one in value if isinstance(value, tuple) else (value,):
            written = param.write(one, names, language)
            if isinstance(param, Flag):
                parts.append(word)
            elif param.positional and in_order:
                parts.append(
                    f'"{written}"' if normalise(written) in flags or _PREFIXED.match(normalise(written)) else written
                )
            elif isinstance(param, Number) and param.prefix:
                parts.append(param.prefix + written)
            else:
                parts.append(f"{word}={written}")
    return " ".join([*parts, "--", command.note] if command.note else parts)


class _Binding:
    """Gives each word of a line to one of its verb's arguments."""

    def __init__(self, verb: Verb, characters: Names, names: Names) -> None:
        self.verb, self.characters, self.names = verb, characters, names
        self.waiting = [param for param in verb.params if param.positional]
        self.values: dict[str, Value] = {}
        self.unquoted_title: Words | None = None

    def read(self, tokens: Sequence[Token]) -> dict[str, Value]:
        for token in tokens:
            self._take(token)
        for param in self.verb.params:
            if param.required and param.key not in self.values:
                raise self._refuse(Text("{label} is missing.", "Il manque : {label}.")(label=param.title))
        return self.values

    def _take(self, token: Token) -> None:
        word, params = normalise(token.key or token.text), self.verb.accepted.values()
        title, self.unquoted_title = self.unquoted_title, None
        named = next((param for param in params if word in param.spellings), None)
        prefixed = _PREFIXED.fullmatch(word)
        short = prefixed and next(
            (p for p in params if isinstance(p, Number) and normalise(p.prefix) == prefixed[1]), None
        )
        if token.key:
            if named is None:
                raise self._unexpected(token.key)
            self._assign(named, self._value(named, token.text), again=named is self.verb.group_param)
        elif token.bare and isinstance(named, Flag) and not self._is_awaited_name(token):
            self._assign(named, True)
        elif token.bare and prefixed and short and not self._is_awaited_name(token):
            self._assign(short, short.read(prefixed[2], self.names))
        elif token.bare and title:
            self.values[title.key] = title.read(f"{self.values[title.key]} {token.text}", self.names)
            self.unquoted_title = title
        else:
            param = self._param_for(token.text)
            if param is None:
                raise self._unexpected(token.text)
            self._assign(param, self._value(param, token.text))
            if token.bare and isinstance(param, Words) and param.longest == limits.TITLE:
                self.unquoted_title = param

    def _value(self, param: Param, word: str) -> Value:
        """A word that means one character is theirs, whatever lore it may also mean."""
        character = isinstance(param, Who) and len(matching(word, self.characters)) == 1
        return param.read(word, self.characters if character else self.names)

    def _param_for(self, word: str) -> Param | None:
        """Finds the argument for a word that has no key.

        It is the next in order or, in a roll, the only choice that offers this word, as for `difficile`.
        """
        awaited = next((param for param in self.waiting if param.required or param.fits(word)), None)
        if isinstance(awaited, Choice) and not awaited.fits(word):
            return next((param for param in self._offering(word) if param in self.waiting), awaited)
        # Elsewhere the word may be the rest of a name (Vieux Soldat), or a second try at an earlier choice.
        if awaited or not self.verb.outcomes:
            return awaited
        offering = [param for param in self.verb.params if isinstance(param, Choice) and param.fits(word)]
        return offering[0] if len(offering) == 1 else None

    def _offering(self, word: str) -> list[Param]:
        free = (param for param in self.verb.params if param.key not in self.values)
        return [param for param in free if isinstance(param, Choice | Day) and param.fits(word)]

    def _is_awaited_name(self, token: Token) -> bool:
        """Whether this word is an expected name, although it looks like notation: a character may be called Plan or M3."""
        awaited = self.waiting[0] if self.waiting else None
        if not (isinstance(awaited, Who) and awaited.required) or awaited.key in self.values:
            return False
        return any(compact(name) == compact(token.text) for _, name in self.names)

    def _assign(self, param: Param, value: Value, *, again: bool = False) -> None:
        """With `again`, an argument that takes one value may be given another, as in `heal who=Ada who=Bo`."""
        earlier = self.values.get(param.key)
        if again and earlier and not param.many:
            self.values[param.key] = (*(earlier if isinstance(earlier, tuple) else [str(earlier)]), str(value))
            return
        if param.many:
            self.values[param.key] = (*(earlier if isinstance(earlier, tuple) else ()), str(value))
            return
        if earlier is not None and param is not SECRET:
            twice = Text("{label} is given twice. Keep one.", "{label} figure deux fois. N’en gardez qu’un.")
            raise Refusal(twice(label=param.title))
        self.values[param.key] = value
        self.waiting = [other for other in self.waiting if other is not param]

    def _unexpected(self, word: str) -> Refusal:
        cause = Text("{word} has no place here.", "{word} n’a pas sa place ici.")(word=quoted(word[:40]))
        named = [param for param in self.verb.accepted.values() if not param.positional]
        close = suggestion(word, [spelt for param in named for spelt in param.word])
        if own := next((p for p in named if normalise(word) in p.spellings and not isinstance(p, Flag)), None):
            close = Text("Give it a value: {w}={v}.", "Donnez-lui une valeur : {w}={v}.").or_on_screen(
                Text("Fill in that field.", "Remplissez ce champ.")
            )(w=own.word, v=own.hint())
        elif offering := self._offering(word):
            forms = joined(joined([param.word, "=", word], "") for param in offering[:_FORMS_SHOWN])
            close = Text(
                "Say what it is ({forms}), or put the whole name in quotes.",
                "Dites ce que c’est ({forms}), ou mettez le nom entier entre guillemets.",
            )(forms=forms)
        mend = Text(
            "Quote a name that has spaces, and put -- before free text.",
            "Mettez entre guillemets un nom qui contient des espaces, et -- devant le texte libre.",
        ).or_on_screen(Text("Check what the fields hold.", "Vérifiez le contenu des champs."))
        return self._refuse(joined([cause, close or mend], " "))

    def _refuse(self, cause: Text) -> Refusal:
        return Refusal(
            Text("{cause}", "{cause}").with_remedy(typed=Text("Write: {usage}", "Écrivez : {usage}"))(
                cause=cause, usage=self.verb.usage()
            )
        )
