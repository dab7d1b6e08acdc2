"""Pressing as people do.

A test presses faster than anyone can, which the page's guard would take for slips. So every press counts as
unhurried, until a test calls `hurry`.
"""

# The guard forgets earlier presses when the window loses the focus.
UNHURRIED = """for (const type of ["pointerdown", "touchstart", "keydown"])
    addEventListener(type, () => window.hurried || dispatchEvent(new Event("blur")), true);"""


def hurry(page):
    """From now on no time passes between presses, but for `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.evaluate("window.hurried = true; dispatchEvent(new Event('blur'))")


def hasten(page):
    """As `hurry`, but timers run on, and the tab can be used again. Gives a function that lets ms pass."""
    page.evaluate("""() => {
        window.timeNow = Math.ceil(performance.now());
        performance.now = () => timeNow;
        window.hurried = true;
        dispatchEvent(new Event("blur"));
    }""")
    return lambda ms: page.evaluate("(ms) => (timeNow += ms)", ms)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Glass:
    """A touch screen that takes several fingers at once. A finger is any number. Lift them all in the end."""

    def __init__(self, page):
        self.session, self.fingers = page.devtools, {}

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, finger, point):
        self.fingers[finger] = point
        self._send("touchStart", self.fingers)

    def slide(self, finger, across, down):
        for _ in range(4):
            x, y = self.fingers[finger]
            self.fingers[finger] = (x + across / 4, y + down / 4)
            self._send("touchMove", self.fingers)

    def up(self, finger):
        self._send("touchEnd", {finger: self.fingers.pop(finger)})

    def tap(self, point):
        self.down(9, point)
        self.up(9)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()
