"""Hashed, compressed static files. A stylesheet has its imports joined in, and like a script
loses its comments and white space."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

IMPORT = re.compile(r'^@import "([\w./-]+\.css)";$', re.MULTILINE)


def joined(sheet: Path) -> str:
    return IMPORT.sub(lambda found: joined(sheet.parent / found[1]), sheet.read_text("utf-8"))


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Iterator[Any]:
        for name, (source, path) in paths.items():
            original = Path(source.path(path))
            if name.endswith(".css"):
                served = cssmin(joined(original))
            elif name.endswith(".js") and not original.match("vendor/*"):
                served = jsmin(original.read_text("utf-8"))
            else:
                continue
            Path(self.path(name)).write_text(served, "utf-8")
            paths[name] = (self, name)
        yield from super().post_process(paths, *args, **options)

    def stored_name(self, name: str) -> str:
        # Until `serve` has collected them, files are found under their plain names.
        return str(super().stored_name(name)) if self.hashed_files else name
