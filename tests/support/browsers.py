"""Firefox and WebKit behind one small interface. Playwright can't drive the system's builds."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

TIMEOUT = 120
ENTER = "\ue007"

# Left alone, Firefox calls home from its first second. With no DNS it reaches loopback only.
_FIREFOX_PREFERENCES = {
    "marionette.port": "0",
    "network.dns.disabled": "true",
    "network.proxy.type": "0",
    "network.trr.mode": "5",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "app.normandy.enabled": "false",
    "app.update.disabledForTesting": "true",
    "browser.newtabpage.enabled": "false",
    "browser.newtab.preload": "false",
    "browser.region.network.url": '""',
    "browser.safebrowsing.blockedURIs.enabled": "false",
    "browser.safebrowsing.downloads.enabled": "false",
    "browser.safebrowsing.malware.enabled": "false",
    "browser.safebrowsing.phishing.enabled": "false",
    "browser.safebrowsing.update.enabled": "false",
    "browser.startup.page": "0",
    "datareporting.healthreport.uploadEnabled": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "datareporting.usage.uploadEnabled": "false",
    "dom.push.connection.enabled": "false",
    "extensions.getAddons.cache.enabled": "false",
    "extensions.systemAddon.update.enabled": "false",
    "extensions.update.enabled": "false",
    "media.gmp-manager.updateEnabled": "false",
    "services.settings.server": '"data:,#remote-settings-dummy/v1"',
    "telemetry.fog.test.localhost_port": "-1",
    "toolkit.telemetry.enabled": "false",
    # Each spare process takes a core from the page while the browser starts.
    "dom.ipc.processPrelaunch.enabled": "false",
}
_MINI_BROWSER = ("lib/*/webkit2gtk-4.1/MiniBrowser", "libexec/webkit2gtk-4.1/MiniBrowser")


class NotInstalledError(Exception):
    pass


class Browser:
    """One window. `run(script)` runs a function's body in the page, and awaits what it returns."""

    def __init__(self, open, run, send_keys):
        self.open = open
        self.run = run
        self.send_keys = send_keys

    def guess(self, word):
        # WebKit's driver can return from opening a page before the page's scripts have run.
        self.wait_for("document.querySelector('.key') !== null")
        self.send_keys(word + ENTER)

    def wait_for(self, expression):
        """The expression's value, once it is truthy."""
        deadline = time.monotonic() + TIMEOUT
        while not (value := self.run(f"return {expression}")):
            if time.monotonic() > deadline:
                text = self.run("return document.body.innerText")
                raise TimeoutError(f"{expression} never held. The page says:\n{text}")
            time.sleep(0.05)
        return value

    def leave_by(self, script):
        """Run a script that leads to another page, as a player's click or reload does."""
        self.run(f"document.body.dataset.left = 1; setTimeout(() => {{ {script} }})")
        self.wait_for("document.readyState === 'complete' && !document.body.dataset.left")


@contextmanager
def firefox(profile):
    from marionette_driver.errors import JavascriptException
    from marionette_driver.marionette import Marionette

    lines = [f'user_pref("{name}", {value});\n' for name, value in _FIREFOX_PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    port = profile / "MarionetteActivePort"
    port.unlink(missing_ok=True)
    program = _find("firefox-esr", "firefox")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    # Without this variable, a release build ignores services.settings.server.
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with _running(command, env=environment, stdout=subprocess.DEVNULL) as process:
        deadline = time.monotonic() + TIMEOUT
        while not (port.exists() and port.read_text().strip()):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("Firefox did not start")
            time.sleep(0.05)
        driver = Marionette("127.0.0.1", port=int(port.read_text()))
        driver.start_session()
        driver.timeout.script = TIMEOUT

        def run(script):
            try:
                return driver.execute_script(script, sandbox=None)
            except JavascriptException as error:
                if "unloaded" not in str(error):
                    raise
                return None

        def send_keys(text):
            driver.actions.sequence("key", "keyboard").send_keys(text).perform()

        yield Browser(driver.navigate, run, send_keys)
        driver.delete_session()


@contextmanager
def webkit(profile):
    """WebKit keeps nothing of an automated session, so `profile` gets only its own caches."""
    from selenium import webdriver

    program, xvfb = _find("WebKitWebDriver"), _find("Xvfb")
    options = webdriver.WebKitGTKOptions()
    found = [path for pattern in _MINI_BROWSER for path in Path("/usr").glob(pattern)]
    options.binary_location = str(found[0]) if found else _find("MiniBrowser")
    options.add_argument("--automation")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with _running(command, stdout=subprocess.PIPE, text=True) as screen:
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            # There is no graphics card, and drawing through an emulated one is slower than none.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "XDG_CACHE_HOME": str(profile),
            "XDG_DATA_HOME": str(profile),
        }
        # Given the driver's path, Selenium does not go looking for one to download.
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_script_timeout(TIMEOUT)

            def send_keys(text):
                webdriver.ActionChains(driver).send_keys(text).perform()

            yield Browser(driver.get, driver.execute_script, send_keys)


def _find(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise NotInstalledError(f"{names[0]} is not on PATH")


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
