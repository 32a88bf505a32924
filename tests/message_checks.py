"""Finds English in the source that a translator could not reach.

To list the faults in some folders or files of the package: `python -m tests.message_checks ui/learning cli`.
"""

import ast
import re
import sys
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from tools.messages import MARKERS, PACKAGE, literals_of, marker_of, placeholders


class Fault(StrEnum):
    NOT_LITERAL = "not a literal"
    PLACEHOLDERS = "placeholders"
    AT_IMPORT = "translated at import"
    UNMARKED = "unmarked"
    GLUED = "glued"
    ALTERED = "altered"


class Finding(NamedTuple):
    file: str
    line: int
    fault: Fault
    text: str

    def __str__(self):
        return f"{self.file}:{self.line}: {self.fault}: {self.text[:100]}"


# Ends a line of text that no user reads. Alone on a line, it covers the statement that follows.
EXEMPTION = re.compile(r"# Not a message: \S")

_TRANSLATING = {"tr", "trn", "trc", "translated"}
_PROGRAMMING_ERRORS = {"AssertionError", "NotImplementedError", "TypeError", "KeyError", "RuntimeError"}
# Their arguments are patterns, type names, or help for the command line.
_NOT_FOR_USERS = {"TypeVar", "NewType", "cast", "Literal", "Option", "Argument", "Typer", "add_argument"}
_ALTERING = {"capitalize", "replace", "title", "lower", "removeprefix", "removesuffix", "rstrip", "split"}
_ALTERING |= {"partition", "startswith", "endswith", "format"}

_FIELD = "\N{OBJECT REPLACEMENT CHARACTER}"  # Stands for what an f-string fills in.
_WORD = r"(?<![\w./\\<%-])[A-Za-z][a-z’']*[a-z](?![\w/\\=(-]|\.\w)"
_PROSE = re.compile(
    rf"{_WORD}[,:;.]? (?:{_WORD}|[aA] |[\d{_FIELD}“])"  # Two words, or a word and a value.
    rf"|[\d{_FIELD}][%,:;.)”]? {_WORD}"
    rf"|^ {_WORD}|^{_WORD}[,:]? $"  # A word that waits to be joined to others.
    rf"|^[aA] {_WORD}|(?:^|{_FIELD})’s |{_FIELD} \({_WORD}\)"
    r"|(?:^|\s)[A-Z][a-z]+(?:-[a-z]+)*[.!?…:]?(?:$|\s)|^OK$"  # A label.
    r"|^[A-Z’,]{2,}(?:\s[A-Z’,]+)+$"  # A heading in capitals.
)
# XML, patterns, map projections, SQL, and the game's own name.
_NOT_PROSE = re.compile(r"^\s*<|\(\?|\\[bdsw]|\+proj=|^SELECT |^WorldWise Wonders$")


def findings_in(source: str, file: str = "") -> list[Finding]:
    tree = ast.parse(source)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    constants = _message_constants(tree)
    exempt = _exempt_lines(source, tree)
    found = []
    for node in ast.walk(tree):
        above = list(_ancestors(node, parents))
        faults = [*_call_faults(node, above, constants), *_joining_faults(node, constants)]
        if _is_unmarked(node, above):
            faults.append(Fault.UNMARKED)
        found += [
            Finding(file, node.lineno, fault, ast.unparse(node))
            for fault in faults
            if not (fault is Fault.UNMARKED and node.lineno in exempt)
        ]
    return sorted(found)


@cache
def findings_under(part: str = "") -> list[Finding]:
    """`part` is a folder or file of the package. `words` is left out, as it defines the functions."""
    start = PACKAGE / part.removeprefix(f"{PACKAGE.name}/")
    assert start.exists(), f"There is no {start}"
    return [
        finding
        for path in (sorted(start.rglob("*.py")) if start.is_dir() else [start])
        if path.parent != PACKAGE / "words" or path.name == "lists.py"
        for finding in findings_in(path.read_text("utf-8"), path.relative_to(PACKAGE.parent).as_posix())
    ]


def _ancestors(node, parents) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Each ancestor, nearest first, with its child that leads to `node`."""
    while node in parents:
        yield parents[node], node
        node = parents[node]


def _called(node) -> str:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
    return ""


def _message_constants(tree) -> dict[str, str]:
    return {
        ast.unparse(node.targets[0]): literals["message"]
        for node in tree.body
        if isinstance(node, ast.Assign)
        and marker_of(node.value) == "Message"
        and (literals := literals_of(node.value))
    }


def _exempt_lines(source, tree) -> set[int]:
    lines = source.split("\n")
    marked = {number for number, line in enumerate(lines, 1) if EXEMPTION.search(line)}
    alone = {number for number in marked if lines[number - 1].lstrip().startswith("#")}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
            if first - 1 in alone:
                marked.update(range(first, node.end_lineno + 1))
    return marked | {number + 1 for number in alone}


def _call_faults(node, above, constants) -> Iterator[Fault]:
    if not isinstance(node, ast.Call):
        return
    marker, constant = marker_of(node), constants.get(ast.unparse(node.func))
    if (_called(node) in _TRANSLATING or constant) and _runs_at_import(above):
        yield Fault.AT_IMPORT
    literals = literals_of(node) if marker else {"message": constant}
    if literals is None:
        yield Fault.NOT_LITERAL
    elif (marker or constant) and not _placeholders_match(node, marker, literals):
        yield Fault.PLACEHOLDERS


def _runs_at_import(above) -> bool:
    """Default values and decorators run then too."""
    return not any(
        (isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and child in node.body)
        or (isinstance(node, ast.Lambda) and child is node.body)
        for node, child in above
    )


def _placeholders_match(call, marker, literals) -> bool:
    try:
        wanted = placeholders(literals["message"]) | placeholders(literals.get("plural", ""))
    except ValueError:
        return False
    if not all(name.isidentifier() for name in wanted):
        return False
    given = {keyword.arg for keyword in call.keywords}
    if marker == "Message" or None in given:
        return True
    counted = {"count"} if marker == "trn" else set()
    return wanted - counted == given - counted


def _is_message(node, constants) -> bool:
    if isinstance(node, ast.IfExp):
        return _is_message(node.body, constants) or _is_message(node.orelse, constants)
    return _called(node) in _TRANSLATING or (isinstance(node, ast.Call) and _called(node) in constants)


def _pieces(node) -> list[ast.AST]:
    """What an f-string or a sum joins."""
    match node:
        case ast.JoinedStr(values):
            return [piece for value in values for piece in _pieces(value)]
        case ast.FormattedValue(value):
            return [value]
        case ast.BinOp(left, ast.Add(), right):
            return _pieces(left) + _pieces(right)
    return [node]


def _joining_faults(node, constants) -> Iterator[Fault]:
    match node:
        case ast.Call(ast.Attribute(subject, method)) if method in _ALTERING:
            # Nothing but words is ever given a capital.
            if method == "capitalize" or _is_message(subject, constants):
                yield Fault.ALTERED
        case ast.JoinedStr() | ast.BinOp(op=ast.Add()):
            pieces = _pieces(node)
            if any(_is_glued(pieces, at, constants) for at in range(len(pieces))):
                yield Fault.GLUED


def _is_glued(pieces, at, constants) -> bool:
    """Whole sentences may stand side by side, and a label may be set off by a sign such as ":" or "·"."""
    if not _is_message(pieces[at], constants):
        return False
    texts = [piece.value if isinstance(piece, ast.Constant) else _FIELD for piece in pieces]
    before, after = ("".join(map(str, part)) for part in (texts[:at], texts[at + 1 :]))
    if re.search("[A-Za-z]{2}", before + after) or re.match(r"[.,!?]", after):
        return True
    calls = [call for call in ast.walk(pieces[at]) if marker_of(call)]
    english = (literals_of(calls[0]) or {}).get("message") if calls else None
    if english is None or re.search(r"[.!?…:}][”)]?$", english.strip()):
        return bool(english and english[0].islower() and re.search(rf"{_FIELD} ?$", before))
    return bool(re.search(rf"{_FIELD} ?$", before) or re.match(rf" ?{_FIELD}", after))


def _is_unmarked(node, above) -> bool:
    if isinstance(node, ast.JoinedStr):
        text = "".join(part.value if isinstance(part, ast.Constant) else _FIELD for part in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        text = node.value
    else:
        return False
    parent = above[0][0]
    if not _PROSE.search(text) or _NOT_PROSE.search(text) or isinstance(parent, ast.Expr | ast.JoinedStr):
        return False
    if marker := marker_of(parent):
        return node not in parent.args[: len(MARKERS[marker])]
    if _called(parent) == "translated" and node is parent.args[0]:
        return False
    return not any(_is_for_developers(*step) for step in above)


def _is_for_developers(node, child) -> bool:
    """Programming errors, help text, patterns, type names, and the keys of widgets and caches."""
    match node:
        case ast.Assert() | ast.keyword("help" | "metavar" | "epilog" | "rich_help_panel" | "key"):
            return True
        case ast.Assign([ast.Name("__all__") | ast.Attribute(_, "focus")]):
            return True
        case ast.Call(ast.Attribute(_, "get" | "picture" | "if_time"), [ast.Tuple() as cache_key, *_]):
            return child is cache_key
        case ast.Call(ast.Attribute(ast.Name("re"))):
            return child in node.args[:1]
        case ast.Subscript(ast.Name("Literal")):
            return True
        case ast.Call():
            return _called(node) in _PROGRAMMING_ERRORS | _NOT_FOR_USERS
    return child in (getattr(node, "annotation", None), getattr(node, "returns", None))


if __name__ == "__main__":
    findings = [finding for part in sys.argv[1:] or [""] for finding in findings_under(part)]
    print(*findings, f"{len(findings)} found", sep="\n")
    sys.exit(bool(findings))
