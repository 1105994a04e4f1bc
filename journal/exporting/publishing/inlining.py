"""Turns ES modules into one script, for a file that is opened from the disk.

Such a file can fetch no module. An import map of `data:` addresses would leave out Firefox before 108, and its content
security policy would have to admit any `data:` script, where it now admits one script by its hash.

So each module becomes a function that returns its exports. Only these forms are understood, each at the start of a line:
`import { a, b } from "./file.js";`, and `export` before `const`, `class`, `function` or `async function`.
"""

import re
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def inlined(main: Path) -> str:
    """An expression that runs this module, after those that it imports, and gives its exports."""
    sources: dict[Path, str] = {}
    imports: dict[Path, list[Path]] = {}
    waiting = [main.resolve()]
    for module in waiting:
        if module not in sources:
            sources[module] = module.read_text(encoding="utf-8")
            imports[module] = [_imported(module, found) for found in _IMPORT.finditer(sources[module])]
            waiting += imports[module]
    names = {module: f"${at}" for at, module in enumerate(TopologicalSorter(imports).static_order())}
    functions = "".join(f"const {name} = {_run(module, sources[module], names)};\n" for module, name in names.items())
    return f'(() => {{\n"use strict";\n{functions}return {names[main.resolve()]};\n}})()'


def _imported(module: Path, statement: re.Match[str]) -> Path:
    return (module.parent / statement[2]).resolve()


def _run(module: Path, source: str, names: dict[Path, str]) -> str:
    exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _IMPORT.sub(lambda found: f"const {found[1]} = {names[_imported(module, found)]};", source)
    body = _EXPORT.sub(r"\1", body)
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{module.name} can't be inlined: inlining.py lists the forms to use instead of `{other[0]}`.")
    return f"(() => {{\n{body}\nreturn {{ {exports} }};\n}})()"
