"""The source keeps the assignments' rules, and its imports point one way."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from helpers import ROOT, text_of

import wordsearch

SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "wordsearch").rglob("*.py"))
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)
HELPERS = {"find", "rfind", "index", "rindex", "count", "startswith", "endswith", "replace"}
HELPERS |= {"split", "rsplit", "partition", "rpartition", "removeprefix", "removesuffix"}
MATCHERS = {"re", "regex", "fnmatch", "difflib", "ahocorasick", "ahocorasick_rs"}
NOT_A_VERB = r"(An?|The|This|Each|Every|One|Whether|What|How|If|As|[A-Z][a-z]*[^su]s) "
LOCATES = r"wordsearch/(engine|solver|letters|demo/steps|lookup/(?!__main__)"
LOCATES += r"|checker/(?!strict|message)|maker/(?!request|plan))"

# Each part may import only the parts in the layers before its own.
LAYERS = (
    {"errors", "textbook"},
    {"model", "saving"},
    {"letters", "engine"},
    {"reader", "solver", "renderer", "languages"},
    {"checker", "browser", "terminal"},
    {"inputs"},
    {"sheet", "demo", "grader", "maker"},
    {"app"},
    {"cli"},
    {"lookup", "__main__"},
)


def deep_loops(node, depth=0):
    depth = 0 if isinstance(node, FUNCTIONS) else depth
    added = isinstance(node, LOOPS) + len(getattr(node, "generators", ()))
    if added and depth + added > 2:
        yield node
    for child in ast.iter_child_nodes(node):
        yield from deep_loops(child, depth + added)


def second_loops(tree):
    blocks = (value for node in ast.walk(tree) for _, value in ast.iter_fields(node))
    for block in (block for block in blocks if isinstance(block, list)):
        yield from [statement for statement in block if isinstance(statement, LOOPS)][1:]


def unclear_docstrings(tree):
    """A docstring opens with a sentence that begins with a verb, and gives any pre-condition."""
    for node in (node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)):
        if any(ast.unparse(each) == "overload" for each in node.decorator_list):
            continue
        text = ast.get_docstring(node) or ""
        plain = re.match(r"[A-Z][a-z]+,? .*\.(\n|$)", text) and not re.match(NOT_A_VERB, text)
        if not plain or (asserts(node) and "Pre:" not in text):
            yield node


def asserts(function):
    return any(isinstance(statement, ast.Assert) for statement in function.body)


def mutable_globals(tree):
    yield from (node for node in ast.walk(tree) if isinstance(node, ast.Global))
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    for node in (statement for scope in (tree, *classes) for statement in scope.body):
        if isinstance(node, ast.Assign | ast.AnnAssign) and is_mutable(node.value):
            yield node


def is_mutable(value):
    if isinstance(value, ast.Call):
        return ast.unparse(value.func) in {"list", "dict", "set", "defaultdict", "bytearray"}
    displays = ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp
    return isinstance(value, displays)


def substring_helpers(tree):
    for node in ast.walk(tree):
        is_helper = isinstance(node, ast.Attribute) and node.attr in HELPERS
        if is_helper or {name.split(".")[0] for name in imported(node)} & MATCHERS:
            yield node


def in_on_a_string(tree):
    """Every `in` test whose right side the module does not show to be a dict or a set."""
    shown = {name for node in ast.walk(tree) if (name := collection_named(node))}
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.Compare)):
        for operator, right in zip(node.ops, node.comparators, strict=True):
            known = is_mutable(right) or isinstance(right, ast.Tuple) or ast.unparse(right) in shown
            if isinstance(operator, ast.In | ast.NotIn) and not known:
                yield node


def collection_named(node):
    if isinstance(node, ast.AnnAssign) and re.match(r"dict|set", ast.unparse(node.annotation)):
        return ast.unparse(node.target)
    if isinstance(node, ast.arg) and node.annotation and ast.unparse(node.annotation)[:3] == "set":
        return node.arg
    if isinstance(node, ast.Assign) and is_mutable(node.value):
        return ast.unparse(node.targets[0])
    return None


def imported(node):
    if isinstance(node, ast.ImportFrom):
        base = "." * node.level + (f"{node.module}." if node.module else "")
        return [base + alias.name for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


EVERYWHERE = (deep_loops, second_loops, unclear_docstrings, mutable_globals)
WHERE_WORDS_ARE_LOCATED = (substring_helpers, in_on_a_string)


def breaches(source, locates=True):
    rules = EVERYWHERE + (WHERE_WORDS_ARE_LOCATED if locates else ())
    return [(rule.__name__, node.lineno) for rule in rules for node in rule(ast.parse(source))]


@pytest.mark.parametrize("path", SOURCES, ids=str)
def test_the_source_keeps_the_rules(path):
    assert breaches(text_of(ROOT / path), re.match(LOCATES, path.as_posix())) == []


@pytest.mark.parametrize(
    ("rule", "planted"),
    [
        ("deep_loops", "for a in b:\n while c:\n  for d in e: pass"),
        ("deep_loops", "for a in b: print(c for d in e for c in d)"),
        ("deep_loops", "print([[c for c in d] for d in e] for e in f)"),
        ("second_loops", "for a in b: pass\nwhile c: pass"),
        ("second_loops", "if a: pass\nelse:\n for b in c: pass\n for d in e: pass"),
        ("unclear_docstrings", "def f(): 'Post: the thing.'"),
        ("unclear_docstrings", "def f(): 'The thing, if any.'"),
        ("unclear_docstrings", "def f(x):\n 'Return it.'\n assert x"),
        ("mutable_globals", "CACHE = {}"),
        ("mutable_globals", "class A:\n seen: list[int] = []"),
        ("mutable_globals", "def f():\n 'Count it.'\n global n"),
        ("substring_helpers", "row.find(word)"),
        ("substring_helpers", "map(str.startswith, rows, words)"),
        ("substring_helpers", "import re"),
        ("substring_helpers", "from re import finditer"),
        ("in_on_a_string", "word in row"),
        ("in_on_a_string", "word not in ''.join(cells)"),
    ],
)
def test_a_planted_breach_is_caught(rule, planted):
    solver = text_of(ROOT / "wordsearch" / "solver.py")
    assert [name for name, _ in breaches(solver + planted)] == [rule]


def imports_of(path):
    names = (name for node in ast.walk(ast.parse(text_of(ROOT / path))) for name in imported(node))
    return [resolve_name(name, ".".join(path.parent.parts)).split(".") for name in names]


@pytest.mark.parametrize("path", [p for p in SOURCES if p.parts[1] != "__init__.py"], ids=str)
def test_imports_point_one_way(path):
    part = path.parts[1].removesuffix(".py")
    (layer,) = (number for number, parts in enumerate(LAYERS) if part in parts)
    names = (name for name in imports_of(path) if name[0] == "wordsearch")
    used = {name[1] for name in names}
    assert used <= {part, "__version__", *(wordsearch.__all__ if part == "app" else ())}.union(
        *LAYERS[:layer]
    )


def module_name(path):
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def import_graph():
    """Each module with those that it imports anywhere, in a function or for its types too."""
    modules = set(map(module_name, SOURCES))
    graph = {}
    for path in SOURCES:
        names = [".".join(name) for name in imports_of(path)]
        graph[module_name(path)] = {n if n in modules else n.rpartition(".")[0] for n in names}
        graph[module_name(path)] &= modules - {module_name(path)}
    return graph


def test_no_imports_go_round_in_a_circle():
    graph = import_graph()
    assert "wordsearch.reader" in graph["wordsearch.inputs.loading"]
    TopologicalSorter(graph).prepare()  # which raises CycleError
    graph["wordsearch.model"].add("wordsearch.inputs.puzzles")
    with pytest.raises(CycleError):
        TopologicalSorter(graph).prepare()


def test_the_top_of_the_package_has_few_modules():
    top = [path.stem for path in SOURCES if len(path.parts) == 2 and path.stem[0] != "_"]
    assert {"reader", "solver", "renderer"} <= set(top) and len(top) <= 8


def test_only_the_command_line_layer_touches_the_process():
    touches = r"sys\.(std|exit|argv)|\bprint\("
    users = [path for path in SOURCES if re.search(touches, text_of(ROOT / path))]
    run_alone = {"__main__", "textbook", "programs", "autograder"}
    assert [p for p in users if p.parts[1] != "cli" and p.stem not in run_alone] == []


def test_the_name_of_a_type_has_one_meaning():
    texts = [text_of(ROOT / path) for path in SOURCES if path.stem != "textbook"]
    names = re.findall(r"(?m)^(?:class |(?=\w+ = ))([A-Z][a-z]\w*)", "".join(texts))
    assert len(names) > 100 and [name for name in set(names) if names.count(name) > 1] == []


def test_the_renderer_does_not_search():
    modules = [
        path
        for path in SOURCES
        if path.stem == "renderer" or ("terminal" in path.parts[:2] and path.stem != "__init__")
    ]
    assert len(modules) == 3
    assert [name for path in modules for name in imports_of(path) if "solver" in name] == []


@pytest.mark.parametrize(
    "path", [p for p in SOURCES if p.parts[2:][-1:] == ("__init__.py",)], ids=str
)
def test_a_package_opens_with_a_docstring_and_names(path):
    docstring, *rest = ast.parse(text_of(ROOT / path)).body
    assert isinstance(docstring, ast.Expr)
    assert {type(statement) for statement in rest} <= {ast.ImportFrom, ast.Assign}
