"""Scenes that are set through the app, for tests of what comes after them."""

TEACHER = "t" * 32


def open_class(server, pupils, key="c"):
    """Open Ms Oak's class 4B, and give its pupils' codes."""
    server.do(TEACHER, "save_profile", {"name": "Ms Oak", "face": "owl"})
    server.do(TEACHER, "open_class", {"key": key, "name": "4B", "pupils": pupils})
    return [card["code"] for card in server.do(TEACHER, "pupil_cards", class_key=key)["cards"]]


def visit_as_teacher(visit, path, *args, **options):
    page = visit("/healthz", *args, **options)
    page.evaluate("(token) => localStorage['twentyfour.learner'] = token", TEACHER)
    page.goto(path)
    return page
