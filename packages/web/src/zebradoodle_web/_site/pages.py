"""The web app's own pages as files, with what makes them run with no server and no network."""

import json
import re
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from zebradoodle import Translator
from zebradoodle_web._languages import catalogue_paths, catalogue_script, languages_script
from zebradoodle_web._pages import STATIC, Pages, mode_at, page_paths
from zebradoodle_web._private import ANY_WORD_MODE
from zebradoodle_web._site.downloads import Files
from zebradoodle_web._site.folder import read_files, write_files
from zebradoodle_web._site.openings import Openings
from zebradoodle_web._site.packs import Packs, digest

_BROWSER = Path(__file__).with_name("browser")
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
_PYODIDE = """\
export {{ loadPyodide }} from "../../{folder}pyodide.js";
export {{ default as createModule }} from "../../{folder}pyodide.asm.js";
"""


def make_pages(openings: Openings, packs: Packs, language: str | None) -> Files:
    """Every file of a site but its packs, openings and licences. `language` is its default."""
    browser = read_files(_BROWSER)
    service_worker = browser.pop("service-worker.js")
    find_root = browser.pop("not-found.js").decode()
    static = read_files(STATIC) | {"js/transport.js": browser.pop("transport.js")}
    static["js/languages.js"] = languages_script(usual=language)
    static |= {path: catalogue_script(code) for path, code in catalogue_paths().items()}
    static |= {f"site/{name}": data for name, data in browser.items()}
    static["site/pyodide.js"] = _PYODIDE.format(folder=packs.pyodide).encode()
    translator = Translator(language or "")
    titles = [str(shape["title"]) for shape in openings.shapes.values()]
    name = titles[0] if len(titles) == 1 else "Zebradoodle"

    def pages(build: str) -> Files:
        facts = json.dumps({"id": build, **packs.addresses, **openings.facts}, indent=2)
        built = static | {"site/build.js": f"export const build = {facts};\n".encode()}
        # Each build has its own folder, or a browser's cache could give a new page old scripts.
        assets = f"static-{build}"
        return {
            "manifest.json": _manifest(name, assets),
            **_render(built, openings, build, translator),
            **{f"{assets}/{path}": data for path, data in built.items()},
        }

    # A build is named by all that is in it, which its own name is not.
    build = digest(b"".join([service_worker, *pages("").values()]))
    files = pages(build)
    # A catalogue is kept for use offline only by a browser that has wanted it.
    always = [name for name in files if not is_catalogue(name)]
    needed = [*packs.needed, *openings.files]
    kept = [*packs.files, *openings.files, *filter(is_catalogue, files), f"engine/snapshot-{build}"]
    facts = json.dumps({"id": build, "pages": always, "engine": needed, "kept": kept})
    files["service-worker.js"] = f"const build = {facts};\n\n".encode() + service_worker
    # Only a host shows this page, so it is not kept for use offline.
    files["404.html"] = _not_found(Pages("./", f"static-{build}", translator), find_root)
    return files


def is_catalogue(name: str) -> bool:
    """Whether this file of a site is fetched only by players of one language."""
    return re.match(r"static-\w*/locale/", name) is not None


def _render(static: Files, openings: Openings, build: str, translator: Translator) -> Files:
    files, assets = {}, f"static-{build}"
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), static)
        for path in [*page_paths(openings.shapes), f"play/{ANY_WORD_MODE}"]:
            root = "../" * len(path.split("/")) if path else "./"
            mode = mode_at(path)
            preview = openings.shapes.get(mode or "")
            preloads = openings.preloads.get(mode, []) if mode or not path else []
            meta = {"build": build, "preview": preview and json.dumps(preview)}
            pages = Pages(root, assets, translator, Path(scratch))
            if page := pages.at(path, meta=meta, policy=_POLICY, credits=True, preloads=preloads):
                files[f"{path}/index.html".lstrip("/")] = page.encode()
    return files


def _not_found(pages: Pages, script: str) -> bytes:
    """A page with its links held back, for `script` to complete."""
    page = re.sub(r' (href|src)="\./', r' data-\1="', pages.not_found())
    # A browser hashes a script with its line ends made LF, and Git on Windows may give us CRLF.
    script = script.replace("\r\n", "\n")
    allowed = f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
    policy = _POLICY.replace("'wasm-unsafe-eval'", allowed)
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
    head += f'<meta name="assets" content="{pages.served_as}">\n'
    page = page.replace("</head>", f"{head}</head>")
    return page.replace("</body>", f"<script>{script}</script>\n</body>").encode()


def _manifest(name: str, assets: str) -> bytes:
    icons = [
        {"src": f"{assets}/site/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf7ee",
        "theme_color": "#ff7aa8",
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()
