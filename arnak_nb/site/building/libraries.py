"""The Python that the site runs: this package and its libraries, as they are installed here."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from arnak_nb.engine.shipped import shipped
from arnak_nb.site.building import runtime
from arnak_nb.site.pages.notebook_cells import is_on_site, without_outputs
from arnak_nb.text.catalogue import LANGUAGES

# By the name that each is imported under. Those with compiled parts work without them too.
LIBRARIES = (
    "anywidget",
    "babel",
    "charset_normalizer",
    "comm",
    "ipywidgets",
    "markupsafe",
    "mistune",
    "networkx",
    "psygnal",
    "tomli_w",
    "traitlets",
    "typing_extensions",
)
_LEFT_OUT = re.compile(
    r"(^|/)(__pycache__|tests|\.[^/]*)(/|$)|^arnak_nb/("
    r"cli|environment|simulation|tournaments|site/(building|web|licences)"
    r"|data/(experiments|make|demos/voila)|notebooks)/"
)
_SITE = Path(__file__).parent.parent

Files = Mapping[str, bytes]


def python_files() -> Files:
    """By their paths from the folder that Python imports from."""
    ours = {"arnak_nb": _SITE.parent, "arnak_nb/data": shipped("data")}
    paths = {name: file for top, folder in ours.items() for name, file in _under(folder, top)}
    for library in LIBRARIES:
        found = _under(_location(library), _location(library).name)
        paths |= {name: file for name, file in found if file.suffix == ".py"}
    locales = (f"locale-data/{code}.dat" for code in ("root", *LANGUAGES))
    paths |= {f"babel/{name}": _location("babel") / name for name in ("global.dat", *locales)}
    files = {name: file.read_bytes() for name, file in paths.items() if not _LEFT_OUT.search(name)}
    for name, file in _under(shipped("notebooks"), "arnak_nb/notebooks"):
        if is_on_site(file):
            files[name] = without_outputs(file).encode()
    # anywidget asks for its own version.
    version = distribution("anywidget").version
    files["anywidget.dist-info/METADATA"] = f"Name: anywidget\nVersion: {version}\n".encode()
    return files


def plotly_script() -> bytes:
    return (_location("plotly") / "package_data" / "plotly.min.js").read_bytes()


def licences() -> str:
    """The licence of everything that is in the site."""
    source = "https://github.com/pyodide/pyodide"
    texts = {
        f"Pyodide {runtime.VERSION}, whose source is at {source}": "pyodide.txt",
        "Python, whose standard library is here partly as bytecode": "python.txt",
    }
    parts = {title: (_SITE / "licences" / name).read_text("utf-8") for title, name in texts.items()}
    for name in ("arnak-nb", "plotly", *LIBRARIES):
        installed = distribution(name)
        found = (one for one in installed.files or () if one.parts[0].endswith(".dist-info"))
        parts[f"{installed.name} {installed.version}"] = "\n".join(
            file.read_text("utf-8") for file in found if file.name.startswith("LICEN")
        )
    return "".join(
        f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text}\n\n" for title, text in parts.items()
    )


def zipped(files: Files) -> bytes:
    """The same files give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _location(library: str) -> Path:
    """Its folder, or its one file."""
    spec = find_spec(library)
    assert spec and spec.origin, library  # noqa: PT018
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def _under(place: Path, top: str) -> Iterator[tuple[str, Path]]:
    if place.is_file():
        yield top, place
    for file in place.rglob("*"):
        if file.is_file():
            yield f"{top}/{file.relative_to(place).as_posix()}", file
