import pytest

from journal.exporting.publishing.inlining import inlined


def test_a_module_comes_once_and_before_those_that_import_it(tmp_path):
    (tmp_path / "main.js").write_text('import { b } from "./b.js";\nimport { a } from "./a.js";\nrun(a, b);')
    (tmp_path / "b.js").write_text('import { a } from "./a.js";\nexport const b = a;')
    (tmp_path / "a.js").write_text("export function a() {}")
    script = inlined(tmp_path / "main.js")
    assert script.count("function a()") == 1
    assert script.index("function a()") < script.index("const b = a") < script.index("run(a, b)")


@pytest.mark.parametrize(
    "line", ["export let a;", "export default 1;", 'import * as a from "./a.js";', 'import { a } from "a-library";']
)
def test_a_form_that_would_not_work_once_inlined_is_refused(tmp_path, line):
    (tmp_path / "main.js").write_text(line)
    with pytest.raises(ValueError, match=r"main\.js can't be inlined"):
        inlined(tmp_path / "main.js")
