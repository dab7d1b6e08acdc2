"""Holding a screen to every size: set it up once, and call `misfits(page, name)`.

With TWENTYFOUR_SCREENSHOTS naming a folder, each size is also saved there, to be looked at.
"""

from base64 import b64decode
from pathlib import Path

from tests.browser.pages import SCREENSHOTS

# Width, height, and the text size in the browser's settings. A phone enlarges text in one way or the other.
SIZES = {
    "small": (320, 454, 16),
    "small-sideways": (568, 232, 16),
    "sideways": (640, 285, 16),
    "laptop-zoom-200": (640, 360, 16),
    "zoom-150": (240, 427, 16),
    "zoom-200": (180, 320, 16),
    "text-150": (360, 640, 24),
    "text-200": (360, 640, 32),
    "small-text-200": (320, 454, 32),
    "projector": (1920, 1080, 16),
}
# Each of the other sizes is a milder case of one of these, and is tried only along with the slow tests.
EXTREMES = ["small", "small-sideways", "zoom-200", "small-text-200", "projector"]
tried = dict(SIZES)
# A game is never scrolled, and a wall cannot be.
ALWAYS_IN_SIGHT = "#topbar, .board"
ON_A_WALL = "#topbar, .board, .projector"
SCROLLERS = "dialog, .ending-detail, .review-grid, .names-grid"

_SOURCE = (Path(__file__).parent / "fit.js").read_text(encoding="utf-8").replace("export ", "")
# Waiting for frames, and painting them, would take most of the time. So the page is told of its new size
# at once, and is left unpainted unless a picture is wanted.
_PREPARE = f"""async (unpainted) => {{
    {_SOURCE}
    const icon = document.querySelector("script[type=module]") && document.querySelector("[rel=icon]");
    const fit = icon && (await import(new URL("lib/fit.js", icon.href)));
    document.documentElement.style.opacity = unpainted ? 0 : "";
    window.refit = () => {{
        visualViewport.dispatchEvent(new Event("resize"));
        fit?.fitWords(document);
    }};
    window.misfitsNow = (options) => {{
        const {{ width, height, text }} = options;
        if (!matchMedia(`(width: ${{width / text}}em) and (height: ${{height}}px)`).matches) return null;
        refit();
        return misfits(options);
    }};
}}"""

_CARD_WIDTH = """() => {
    window.refit();
    return document.querySelector(".board:not([data-phase=over]) .place")?.offsetWidth;
}"""


def misfits(page, name="page", sizes=tried):
    """Each control that is off screen or covered, and each text that is cut, at each size."""
    browser = getattr(page, "devtools", None) or page.context.new_cdp_session(page)
    found, text_now = [], 16

    def resize(width, height, text=16):
        nonlocal text_now
        if text != text_now:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        text_now = text
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        browser.send("Emulation.setDeviceMetricsOverride", metrics)

    page.evaluate(_PREPARE, not SCREENSHOTS)
    for size, (width, height, text) in sizes.items():
        resize(width, height, text)
        in_sight = ON_A_WALL if size == "projector" else ALWAYS_IN_SIGHT
        options = {
            "width": width,
            "height": height,
            "text": text,
            "inSight": in_sight,
            "scrollers": SCROLLERS,
        }
        faults = page.evaluate("(options) => misfitsNow(options)", options)
        assert faults is not None, f"the window did not become {size}"
        if text > 16 and (cards := page.evaluate(_CARD_WIDTH)):
            resize(width, height)
            if cards < page.evaluate(_CARD_WIDTH) - 0.5:
                faults.append("larger text makes the cards smaller")
            resize(width, height, text)
            page.evaluate("refit()")
        found += [f"{name}, {size}: {fault}" for fault in faults]
        if SCREENSHOTS:
            picture = browser.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"]
            lang = page.get_attribute("html", "lang")[:2]
            Path(SCREENSHOTS, f"{lang}.{name}.{size}.png").write_bytes(b64decode(picture))
    # Left in place, our size would come back at each new page. Playwright sends its own only when it changes.
    own = page.viewport_size
    resize(**own)
    browser.send("Emulation.clearDeviceMetricsOverride")
    page.set_viewport_size({**own, "height": own["height"] + 1})
    page.set_viewport_size(own)
    page.evaluate("document.documentElement.style.opacity = ''")
    return found
