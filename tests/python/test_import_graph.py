"""The import graph of the Python package."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).parents[2] / "python/starwords"
# A subpackage or top-level module may import only from lower layers. Unlisted ones are in layer 0.
LAYERS = {"warehouse": 1, "classifiers": 1, "reading": 2, "dbt_runner": 2, "report": 2}
LAYERS |= {"studies": 2, "findings": 2, "predicting": 3, "commands": 4, "api": 5}
LAYERS |= {"__init__": 6, "__main__": 6}


def build_import_graph():
    """Map each subpackage and top-level module to the others that it imports, even lazily."""
    graph = {}
    for path in PACKAGE_DIRECTORY.rglob("*.py"):
        modules = []
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                modules += [prefix + alias.name for alias in node.names]
        importer = path.relative_to(PACKAGE_DIRECTORY).parts[0].removesuffix(".py")
        imported = {name.split(".")[1] for name in modules if name.startswith("starwords.")}
        graph.setdefault(importer, set()).update(imported - {importer})
    return graph


def test_imports_are_acyclic_and_follow_the_layer_order():
    graph = build_import_graph()
    assert "reading" in graph["predicting"]
    TopologicalSorter(graph).prepare()  # Raises CycleError.
    violations = [
        (importer, imported)
        for importer, imports in graph.items()
        for imported in imports
        if LAYERS.get(imported, 0) >= LAYERS.get(importer, 0)
    ]
    assert violations == []
