"""One Chromium for a run of browser tests, since it takes longer to start than most of them."""

from contextlib import ExitStack
from functools import cache

# A new window's own address bar costs more than a whole test. Chromium reads only the last
# --disable-features, so this one repeats those of Playwright's that keep it off the network.
LEAN = [
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-features=InitialWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton,AimEnabled,HttpsUpgrades,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
]

_running = ExitStack()


@cache
def shared(path):
    from playwright.sync_api import sync_playwright

    playwright = _running.enter_context(sync_playwright())
    return playwright.chromium.launch(executable_path=path, args=LEAN)


def stop():
    """Playwright holds the thread's event loop, which the terminal's tests need."""
    shared.cache_clear()
    _running.close()
