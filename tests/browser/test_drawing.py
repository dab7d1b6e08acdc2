"""The renderer, web/lib/dom.js."""

import re
from urllib.parse import urljoin

import pytest


@pytest.fixture
def draw(visit):
    """Runs a script that has `h`, `render`, `element` and an empty `root`, on a bare page."""
    page = visit("/healthz")
    main = re.search(r'<script[^>]* src="([^"]+)"', page.request.get("/").text())[1]
    module = urljoin(main, "lib/dom.js")

    def run(script):
        return page.evaluate(f"""async () => {{
            const {{ h, render, element }} = await import("{module}");
            const root = document.body.appendChild(document.createElement("div"));
            {script}
        }}""")

    return run


def test_any_reordering_keeps_the_elements_the_focus_the_text_and_the_scrolling(draw):
    faults = draw("""
        const row = (key) => h("li", { key, id: key }, h("input"), h("pre", {}, "x\\n".repeat(50)));
        const orders = (keys) => keys.length ? keys.flatMap((key) =>
            [[key], ...orders(keys.filter((other) => other !== key)).map((rest) => [key, ...rest])]) : [];
        const faults = [];
        for (const order of orders([..."abcde"]).filter((keys) => keys.includes("b"))) {
            render(root);
            render(root, [..."abcd"].map(row));
            const before = new Map([...root.children].map((li) => [li.id, li]));
            for (const pre of root.querySelectorAll("pre")) {
                Object.assign(pre.style, { height: "20px", overflow: "auto" });
                pre.scrollTop = 30;
            }
            const field = before.get("b").firstChild;
            field.focus();
            field.value = "8/3";
            render(root, order.map(row));
            const after = [...root.children];
            const kept = after.every((li) =>
                li.id === "e" || (before.get(li.id) === li && li.lastChild.scrollTop === 30));
            const typing = document.activeElement === field && field.value === "8/3";
            if (!kept || !typing || String(after.map((li) => li.id)) !== String(order)) faults.push(order);
        }
        return faults;
    """)
    assert faults == []


def test_drawing_the_same_again_touches_nothing(draw):
    """So an open select stays open, and a live region is not read out again."""
    changes = draw("""
        const page = () => [
            h("p", { role: "status", "--share": 1, onclick() {} }, "Ready: ", 0),
            h("select", { value: "b" }, ["a", "b"].map((value) => h("option", { value }, value))),
        ];
        render(root, page());
        const watcher = new MutationObserver(() => {});
        watcher.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
        render(root, page());
        return [watcher.takeRecords().length, root.firstChild.textContent, root.lastChild.value];
    """)
    assert changes == [0, "Ready: 0", "b"]


def test_a_child_that_comes_and_goes_does_not_disturb_those_after_it(draw):
    seen = draw("""
        const page = (warn) => [warn && h("details", {}, "<b>"), h("details", { title: warn && "Mind" })];
        render(root, page(false));
        root.firstChild.open = true;
        return [true, false].map((warn) => (render(root, page(warn)), root.innerHTML));
    """)
    assert seen == [
        '<details>&lt;b&gt;</details><details open="" title="Mind"></details>',
        '<details open=""></details>',
    ]


def test_fields_follow_their_description_unless_they_are_being_typed_in(draw):
    seen = draw("""
        const page = (value) => [h("input", { value }), h("input", { type: "checkbox", checked: false })];
        render(root, page("Ann"));
        const [field, box] = root.children;
        box.click();
        field.focus();
        field.value = "Annie";
        render(root, page("Bo"));
        const typed = field.value;
        field.blur();
        render(root, page("Bo"));
        return [typed, field.value, box.checked];
    """)
    assert seen == ["Annie", "Bo", False]


def test_only_the_latest_listener_hears(draw):
    heard = draw("""
        const heard = [];
        for (const name of ["old", "new", null]) {
            render(root, h("button", { onclick: name && (() => heard.push(name)) }));
            root.firstChild.click();
        }
        return heard;
    """)
    assert heard == ["old", "new"]


def test_a_held_element_can_change_parents_and_a_lost_focus_stays_near(draw):
    seen = draw("""
        const held = element(h("button", {}, "x"));
        const page = (at) => [0, 1].map((id) => h("p", { id, tabindex: -1 }, at === id && held));
        const parents = [0, 1, 0].map((at) => (render(root, page(at)), held.parentNode.id));
        held.focus();
        render(root, page(null));
        return [parents, held.isConnected, document.activeElement.id];
    """)
    assert seen == [["0", "1", "0"], False, "0"]
