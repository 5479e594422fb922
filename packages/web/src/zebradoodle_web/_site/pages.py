"""The web app's own pages as files, with what makes them run with no server and no network."""

import json
import re
import tempfile
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from zebradoodle import Translator, message
from zebradoodle_web._languages import catalogue_paths, catalogue_script, languages_script
from zebradoodle_web._pages import STATIC, Pages, mode_at, page_paths
from zebradoodle_web._private import ANY_WORD_MODE
from zebradoodle_web._site.artwork import PAPER, PINK, PREVIEW_SIZE, artwork
from zebradoodle_web._site.brand import Brand
from zebradoodle_web._site.bundles import Bundles, whole_styles
from zebradoodle_web._site.downloads import Files
from zebradoodle_web._site.folder import read_files, write_files
from zebradoodle_web._site.openings import Openings
from zebradoodle_web._site.packs import Packs, digest

PREVIEW = "link-preview.png"
"""No player fetches this. Its address outlasts a build, since apps keep it."""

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


def make_pages(openings: Openings, packs: Packs, brand: Brand, language: str | None) -> Files:
    """Every file of a site but its packs, openings and licences. `language` is its default."""
    browser = read_files(_BROWSER)
    service_worker = browser.pop("service-worker.js")
    find_root = browser.pop("not-found.js").decode()
    static = read_files(STATIC) | {"js/transport.js": browser.pop("transport.js")}
    static["js/languages.js"] = languages_script(usual=language)
    static |= {path: catalogue_script(code) for path, code in catalogue_paths().items()}
    static |= {f"site/{name}": data for name, data in browser.items()}
    static["site/pyodide.js"] = _PYODIDE.format(folder=packs.pyodide).encode()
    static |= artwork(brand, static)
    static |= whole_styles(static)
    preview = static.pop("site/preview.png")
    only_mode = next(iter(openings.shapes)) if len(openings.shapes) == 1 else None
    if only_mode and not brand.title:
        brand = brand._replace(title=str(openings.shapes[only_mode]["title"]))
    site = Pages("./", "", Translator(language or ""), site_title=brand.title, only_mode=only_mode)

    def pages(build: str) -> Files:
        facts = json.dumps({"id": build, **packs.addresses, **openings.facts}, indent=2)
        built = static | {"site/build.js": f"export const build = {facts};\n".encode()}
        # Each build has its own folder, or a browser's cache could give a new page old scripts.
        assets = f"static-{build}"
        return {
            "manifest.json": _manifest(brand, assets),
            **_render(site, built, openings, brand, build),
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
    files["404.html"] = _not_found(replace(site, served_as=f"static-{build}"), find_root)
    files[PREVIEW] = preview
    return files


def is_catalogue(name: str) -> bool:
    """Whether this file of a site is fetched only by players of one language."""
    return re.match(r"static-\w*/locale/", name) is not None


def _render(site: Pages, static: Files, openings: Openings, brand: Brand, build: str) -> Files:
    files, bundles = {}, Bundles(static)
    shown_at = {path: path for path in [*page_paths(openings.shapes), f"play/{ANY_WORD_MODE}"]}
    if site.only_mode:
        shown_at |= {"": f"play/{site.only_mode}", "home": ""}
    facts = {
        "build": build,
        "application-name": brand.title,
        "apple-mobile-web-app-title": brand.title,
        "only-mode": site.only_mode,
        "twitter:card": "summary_large_image",
    }
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), static)
        for path, shown in shown_at.items():
            root = "../" * len(path.split("/")) if path else "./"
            mode = mode_at(shown)
            preview = openings.shapes.get(mode or "")
            preloads = openings.preloads.get(mode, []) if mode or not shown else []
            meta = facts | {"preview": preview and json.dumps(preview)}
            pages = replace(site, root=root, served_as=f"static-{build}", static=Path(scratch))
            card = _card(pages, brand, openings, mode)
            if page := pages.at(
                shown, meta=meta, card=card, policy=_POLICY, credits=True, preloads=preloads
            ):
                # A link that is passed on leads to a game or to Home.
                page = bundles.used_in(page) if mode or not shown else page
                files[f"{path}/index.html".lstrip("/")] = page.encode()
    return files | {f"static-{build}/{path}": data for path, data in bundles.files.items()}


def _card(pages: Pages, brand: Brand, openings: Openings, mode: str | None) -> dict[str, object]:
    """The Open Graph properties, of which an app makes a pasted link's preview.

    There is no `url`, or an app might drop the challenge from a link that has one.
    """
    name = brand.title or "Zebradoodle"
    has_own_title = mode in openings.shapes and not pages.only_mode
    about = openings.descriptions.get(mode or pages.only_mode or "")
    return {
        "type": "website",
        "site_name": name,
        "title": openings.shapes[str(mode)]["title"] if has_own_title else name,
        "description": pages.translator(about or message("Daily puzzles, played in your browser.")),
        "image": f"{brand.address or pages.root}{PREVIEW}",
        "image:width": PREVIEW_SIZE[0],
        "image:height": PREVIEW_SIZE[1],
    }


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


def _manifest(brand: Brand, assets: str) -> bytes:
    icons = [
        {"src": f"{assets}/site/icon-192.png", "sizes": "192x192"},
        {"src": f"{assets}/site/icon-512.png", "sizes": "512x512"},
        {"src": f"{assets}/site/maskable.png", "sizes": "512x512", "purpose": "maskable"},
    ]
    manifest = {
        "name": brand.title or "Zebradoodle",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": brand.colour or PINK,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()
