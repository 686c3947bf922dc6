import re

from warehouses import ROOT


def test_only_studies_import_the_studies_package():
    paths = [path.relative_to(ROOT) for path in ROOT.glob("python/**/*.py")]
    paths += [path.relative_to(ROOT) for path in ROOT.glob("models/**/*.py")]
    pattern = re.compile(r"(from|import) starwords\.studies")
    importers = [path for path in paths if pattern.search((ROOT / path).read_text())]
    assert importers
    assert [path for path in importers if "studies" not in path.parts] == []
