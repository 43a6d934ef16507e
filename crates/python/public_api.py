"""Prints what programs may rely on in the package, a fact on each line, for `.ci/api-guard`."""

import ast
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parent / "python" / "rayboard"
# The two halves of the package call these; neither module exports them.
INTERNAL = {"draw_map", "draw_route", "drawn_map"}


def is_public(name: str) -> bool:
    return name.endswith("__") or not name.startswith("_")


def of_function(name: str, function: ast.FunctionDef) -> Iterator[str]:
    """A new parameter with a default changes no line. A new one without it does."""
    arguments = function.args
    by_place = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(by_place) - len(arguments.defaults)) + arguments.defaults
    defaults += arguments.kw_defaults
    places = [*map(str, range(len(by_place))), *["keyword"] * len(arguments.kwonlyargs)]
    required = []
    for place, one, default in zip(places, by_place + arguments.kwonlyargs, defaults, strict=True):
        yield f"{name}({place}) {ast.unparse(one)}" + (
            f" = {ast.unparse(default)}" if default else ""
        )
        required += [] if default else [one.arg]
    required += [f"*{ast.unparse(arguments.vararg)}"] if arguments.vararg else []
    kinds = "".join(f"@{ast.unparse(one)} " for one in function.decorator_list)
    returns = function.returns and ast.unparse(function.returns)
    # A signature that becomes one of several overloads still serves its callers.
    for marks in {kinds, kinds.replace("@overload ", "")}:
        yield f"{marks}{name}({', '.join(required)}) -> {returns}"


def facts(prefix: str, body: list[ast.stmt]) -> Iterator[str]:
    for item in body:
        match item:
            case ast.FunctionDef(name=name) if is_public(name) and name not in INTERNAL:
                yield from of_function(prefix + name, item)
            case ast.ClassDef(name=name) if is_public(name):
                yield f"class {name}({', '.join(map(ast.unparse, item.bases))})"
                yield from facts(f"{name}.", item.body)
            case ast.AnnAssign(target=ast.Name(name)) if is_public(name) or not prefix:
                yield prefix + ast.unparse(item)


def main() -> None:
    for file in ["_native.pyi", "_answers.py"]:
        print(*facts("", ast.parse((PACKAGE / file).read_text("utf-8")).body), sep="\n")
    for file, module in [("__init__.py", "rayboard"), ("oracle.py", "rayboard.oracle")]:
        for item in ast.parse((PACKAGE / file).read_text("utf-8")).body:
            if isinstance(item, ast.Assign):
                print(*(f"{module}.{name}" for name in ast.literal_eval(item.value)), sep="\n")


if __name__ == "__main__":
    main()
